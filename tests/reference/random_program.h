#pragma once

#include "asmobj/model/syntax.h"

namespace mimica::reference {

/// Makes a small, crowded world with random rules that the checker accepts. Some programs keep to the grid and some do
/// not. Some use only what batches settle directly, and some use the whole language.
[[nodiscard]] Environment randomProgram(std::uint32_t seed);

} // namespace mimica::reference
