#pragma once

#include "asmobj/visual/project/project.h"

#include <optional>

namespace mimica {

/// A way in which a card runs, and yet probably not as meant. Teach avoids these, but an older card can have one, and
/// so can a card that was taught before the rules that it meets.
struct Trap {
    enum class Kind : std::uint8_t {
        /// The card turns its character after the character's move has looked ahead, so it slides past a turning.
        LateTurn,
        /// The card waits for a neighbour that can pass through between two steps.
        PassesThrough,
        /// The card makes characters that fly to the edge, and pile up there.
        PilesUp,
        /// The card takes its character across the screen to an edge, where it stays for ever.
        Strands,
        /// The card waits until none of its own class is left, when nobody is left to run it.
        OutlivesItself,
    };

    Kind kind{};
    /// The class of that neighbour, or of those characters.
    Id about = Id::None;
};

[[nodiscard]] std::optional<Trap> trapIn(const Project& project, const CharacterClass& owner, const Card& card);

/// Changes a card, or the class that it makes, so that the trap that trapIn() finds is gone. Throws Failure.
void removeTrap(Project& project, Id card);

} // namespace mimica
