#pragma once

#include "tests/reference/settle.h"

namespace mimica::reference {

/// The counterparts of mimica::start() and mimica::step(). Both throw Error wherever the real functions fail.
[[nodiscard]] World start(const Environment& environment, std::uint64_t seed, std::size_t scene = 0);
[[nodiscard]] World stepped(World world, const Input& input, bool strict, Verdicts& verdicts);

} // namespace mimica::reference
