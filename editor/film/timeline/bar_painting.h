#pragma once

#include "asmobj/timeline/track.h"

#include <QRectF>

class QPainter;

namespace mimica {

/// Paints a part as a bar. A course, or a track with only one course, gets a line where each act begins; an act shows
/// its keyframes.
void paintBar(QPainter& painter, const timeline::Address& part, const QRectF& bar);

/// A keyframe's position within an act, from 0 to 1. It is outside that range for a keyframe that was cut off.
[[nodiscard]] double fractionOf(const timeline::TimedAct& act, const timeline::Keyframe& key);

} // namespace mimica
