#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// Where a fill puts one character.
struct FillPlacement {
    Point position;
    double rotation = 0;
};

/// Where the current scene's fill at `index` puts its characters, in reading order. Throws Failure.
[[nodiscard]] std::vector<FillPlacement> placementsOfFill(const Program& program, const State& state,
                                                          const Chance& chance, std::size_t index);

} // namespace mimica
