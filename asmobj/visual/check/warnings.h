#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Reports a branch that is valid, and yet can never do anything.
struct Warning {
    enum class Kind : std::uint8_t {
        Broken,        ///< its card refers to the missing part `first`
        Contradiction, ///< the conditions `first` and `second` cannot both hold
        TwoValues,     ///< the actions `first` and `second` write different values to one place
        WithItself,  ///< the condition `first` compares a value with itself, though another such character is pictured
        NobodyEver,  ///< the area `first` looks for a class that is never on a stage
        NeverSent,   ///< the condition `first` waits for a message that no rule sends
        NeverCalled, ///< the branch is in a method that no rule calls
        Shadowed,    ///< the earlier branch `first` is always taken instead
        AlwaysLoses, ///< its action always loses a clash with the branch `first`
    };

    Kind kind{};
    Id card = Id::None;
    Id branch = Id::None;
    Id first = Id::None;
    Id second = Id::None;
    SourcePosition position;
};

/// Returns one warning for each broken card, and at most one for each branch of the other cards that are switched on.
[[nodiscard]] std::vector<Warning> warningsOf(const Project& project);

} // namespace mimica
