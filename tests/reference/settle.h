#pragma once

#include "tests/reference/rules.h"

namespace mimica::reference {

enum class Mode : std::uint8_t { Dropping, Strict, InitialState };

/// An ending or a command other than Become, with where its agent stood.
struct Signal {
    Deed deed;
    Point position;
};

/// How often each thing has happened, to show that a test has met them all.
struct Verdicts {
    std::size_t taken = 0;
    std::size_t clashed = 0;
    std::size_t hitSolid = 0;
    std::size_t hitEdge = 0;
};

/// Takes firings in their order and applies those that are taken. Their signals are appended.
void settle(World& world, const std::vector<Firing>& firings, Mode mode, std::uint64_t completed,
            std::vector<Signal>& signals, Verdicts& verdicts);

} // namespace mimica::reference
