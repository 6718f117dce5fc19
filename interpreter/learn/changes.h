#pragma once

#include "interpreter/learn/situations.h"

namespace mimica {

/// One thing that a step has changed. Characters other than the actor are known only by class and place, so it is all
/// the same whether a row of boxes is pushed along or its first box jumps to the far end.
struct StepChange {
    enum class Aspect : std::uint8_t {
        ActorGoes,
        ActorBecomes,
        ActorMoves,
        ActorTurns,
        Leaves,
        Arrives,
        Turns,
        Looks,
        Attribute,
        WorldValue,
        Speech,
        Sound,
        Message,
        Story,
    };

    Aspect aspect{};
    /// The class, attribute or other part that it is about, and where that is, in eighths of a pixel from the actor.
    std::uint32_t subject = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::string result;

    auto operator<=>(const StepChange&) const = default;

    [[nodiscard]] Example::Detail detail() const;
};

/// Always sorted.
using StepChanges = std::vector<StepChange>;

[[nodiscard]] StepChanges changesBetween(const Program& program, const Occasion& before, const State& after);

/// Whether `made` is what an example asks for, given the changes that it shows.
[[nodiscard]] bool satisfies(const StepChanges& made, const Example& example, const StepChanges& shown);

/// The actions that would turn one stage into the other, in screen directions, with the areas that they need.
[[nodiscard]] Branch actionsBetween(const Program& program, const Occasion& before, const State& after);

} // namespace mimica
