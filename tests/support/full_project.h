#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica::test {

/// A small game that uses every part of the project format.
///
/// The Hero (`> ^ < v` in levels) takes a step when Right is pressed and no Wall (`#`) is ahead, adding 1 to
/// `score` for a Coin there (`$`, or `£` with a `worth` of 5), and turns left on Up. A Bee (`B`) wanders. The game
/// is won once `score` reaches 100. The scenes are "Yard", which reads `>$£.#` over `B....`, and "Meadow".
/// It is a challenge, with the Wall and the Coin locked and both goals met.
[[nodiscard]] Project fullProject();

} // namespace mimica::test
