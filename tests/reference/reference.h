#pragma once

#include "tests/reference/settle.h"

namespace mimica::reference {

/// Both throw Error where the real ones fail.
[[nodiscard]] World start(const Environment& environment, std::uint64_t seed, std::size_t scene = 0);
[[nodiscard]] World stepped(World world, const Input& input, bool strict, Verdicts& verdicts);

} // namespace mimica::reference
