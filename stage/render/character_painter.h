#pragma once

#include "stage/render/stage_frame.h"

namespace mimica {

/// Paints the characters of a frame that overlap `visible`. A crowd of small characters is blended pixel by pixel into
/// one image, because QPainter's overhead for each bitmap far exceeds the cost of filling a small one.
void paintCharacters(QPainter& painter, const StageFrame& frame, const Box& visible);

} // namespace mimica
