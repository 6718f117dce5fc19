#pragma once

#include "asmobj/visual/project/project.h"

#include <map>

// A card runs early in each step if it turns its character or asks what that touches, and does not move it along. So
// the character's other rules look from its new facing, and what a collision does cannot lose to somebody's move.
// ASM-OBJ has such cards in a class's EarlyRule.

namespace mimica {

/// What decides when some cards run. The methods that they call count too.
struct Timing {
    /// Whether they have a turn with the flag "first", and one without it.
    bool turnsFirst = false;
    bool turnsLate = false;
    bool asksAboutTouch = false;
    /// Whether they move their character along. "Stay put" counts, since it must be able to beat other moves.
    bool moves = false;

    [[nodiscard]] bool isEarly() const { return (turnsFirst || asksAboutTouch) && !moves; }
    Timing& operator|=(const Timing& other);
};

/// Works out the Timing of a project's cards, and remembers that of each method and group.
class Timings {
public:
    /// `project` must outlive this object.
    explicit Timings(const Project& project) : mProject(project) {}

    [[nodiscard]] Timing of(const Branch& branch);
    [[nodiscard]] Timing of(const Card& card);
    /// The Timing that decides when a card runs. Where its group picks among cards, they all run in one phase, so it
    /// is that of all of them. So it is for a method, in all its versions.
    [[nodiscard]] Timing deciding(const CharacterClass& owner, const Card& card);

private:
    /// `id` is that of a plain group or of a method.
    [[nodiscard]] Timing ofAllIn(Id id);

    const Project& mProject;
    std::map<Id, Timing> mKnown;
};

} // namespace mimica
