#pragma once

#include "asmobj/timeline/track.h"

#include <QRectF>

class QPainter;

namespace mimica {

/// Paints a part as a bar: a track or a course with a mark for each act, and an act with its keyframes.
void paintBar(QPainter& painter, const timeline::Address& part, const QRectF& bar);

/// How far into an act one of its keyframes comes. Outside 0 to 1 for one that a cut has left out.
[[nodiscard]] double wayOf(const timeline::TimedAct& act, const timeline::Keyframe& key);

} // namespace mimica
