#pragma once

#include "tests/reference/rules.h"

namespace mimica::reference {

enum class Mode : std::uint8_t { Dropping, Strict, InitialState };

/// An ending or a command of a taken firing, with the position that its agent had. A Become is ignored later.
struct Signal {
    ProposedEffect effect;
    Point position;
};

/// Counts the verdicts on firings, so that a test can show that it has met every kind.
struct Verdicts {
    std::size_t taken = 0;
    std::size_t clashed = 0;
    std::size_t hitSolid = 0;
    std::size_t hitEdge = 0;
};

/// Offers firings in their order and applies those that are taken. Their endings and commands are appended to
/// `signals`.
void settle(World& world, const std::vector<Firing>& firings, Mode mode, std::uint64_t completed,
            std::vector<Signal>& signals, Verdicts& verdicts);

} // namespace mimica::reference
