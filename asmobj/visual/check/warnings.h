#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// A branch that is valid, and yet can never do anything.
struct Warning {
    enum class Kind : std::uint8_t {
        Broken,        ///< its card misses the part `first`
        Contradiction, ///< the conditions `first` and `second`
        TwoValues,     ///< the actions `first` and `second`
        NobodyEver,    ///< the area `first` looks for a class that is never on a stage
        NeverSent,     ///< the condition `first` waits for a message that no rule sends
        NeverCalled,   ///< it is in a method that no rule calls
        Shadowed,      ///< the earlier branch `first` is always taken instead
        AlwaysLoses,   ///< to the branch `first`
    };

    Kind kind{};
    Id card = Id::None;
    Id branch = Id::None;
    Id first = Id::None;
    Id second = Id::None;
    SourcePosition position;
};

/// One for each broken card, and at most one for each branch of the others that are switched on.
[[nodiscard]] std::vector<Warning> warningsOf(const Project& project);

} // namespace mimica
