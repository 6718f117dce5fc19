#pragma once

#include "stage/render/stage_frame.h"

namespace mimica {

/// Whether there is anything for paintGroundMarks() to paint.
[[nodiscard]] bool hasGroundMarks(const StageFrame& frame);

/// Paints what lies on the ground, under all characters: the colours of cell values, the trails of pens, and the lines
/// between characters. The painter and `visible` are in the stage's coordinates.
void paintGroundMarks(QPainter& painter, const StageFrame& frame, const QRectF& visible);

} // namespace mimica
