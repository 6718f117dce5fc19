#pragma once

#include "stage/render/stage_frame.h"

namespace mimica {

/// Paints the characters of a frame that reach into `visible`. A crowd of small ones is put together pixel by pixel,
/// since QPainter takes far longer to set out on a bitmap than to fill a small one.
void paintCharacters(QPainter& painter, const StageFrame& frame, const Box& visible);

} // namespace mimica
