#pragma once

#include "asmobj/model/syntax.h"

namespace mimica::reference {

/// A small, crowded world with rules made at random, which the checker accepts. Some keep to the grid and some do not;
/// some use only what batches settle directly, and some all that the language has.
[[nodiscard]] Environment randomProgram(std::uint32_t seed);

} // namespace mimica::reference
