#pragma once

#include "interpreter/learn/rehearsal.h"

#include <QPixmap>

class QWidget;

// Small pictures of the stage round one character.

namespace mimica {

/// How many cells on each side of the actor a picture needs in order to show what a step changes. It is at least
/// `least`.
[[nodiscard]] int reachOf(const Enactment& step, int least = 1);
/// The part of `state` that lies round the place where the actor of `step` began.
[[nodiscard]] QPixmap stagePicture(const Enactment& step, const State& state, int reach, qreal pixelRatio);
/// The stage before a step, an arrow, and the stage after it.
[[nodiscard]] QWidget* stepPictures(const Enactment& step, int leastReach = 1);

} // namespace mimica
