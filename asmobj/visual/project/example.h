#pragma once

#include "asmobj/visual/project/card.h"

#include <optional>

namespace mimica {

/// One moment in a character's life: what was round it before a step, and the player's keys.
struct Situation {
    /// What a character's random draws depend on, so that a step can be taken again with the same luck.
    struct Luck {
        std::uint32_t seed = 0;
        std::uint64_t step = 0;
        std::uint64_t agent = 1;

        bool operator==(const Luck&) const = default;
    };

    /// Id::None means the first scene. Only cards that ask which scene is running depend on it.
    Id scene = Id::None;
    int columns = 1;
    int rows = 1;
    Edges edges = Edges::Block;
    /// The actor, and then those near it. Never empty.
    std::vector<Placement<Id>> characters;
    /// The world variables that rules can set.
    std::vector<Setting<Id>> values;
    /// Names from keyNames. A key that is pressed is held too.
    std::vector<std::string> pressed;
    std::vector<std::string> held;
    std::optional<Luck> luck;

    bool operator==(const Situation&) const = default;

    [[nodiscard]] const Placement<Id>& actor() const { return characters.front(); }
};

/// What a character should do in one situation. Examples are the user's own tests of her cards.
struct Example {
    enum class Kind : std::uint8_t {
        /// The cards must be able to do what is shown, and may do more.
        Demonstration,
        /// They must do just that: with the situation's luck or, if it has none, whatever their luck.
        Correction,
        /// They must be able to do just that.
        Sometimes,
    };
    /// Sorts the changes that a step can make, from the plainest up.
    enum class Detail : std::uint8_t { Places, Looks, Values, Everything };

    Kind kind = Kind::Correction;
    /// Up to this detail, "just that" allows no change that is not shown. So the correction of a move does not forbid
    /// a character to get hungrier.
    Detail detail = Detail::Places;
    Situation situation;
    /// The actions that were shown. The conditions find the characters that those are about, and any others are hints
    /// at what mattered.
    Branch shown;
    Frame frame = Frame::World;
    /// The card that a demonstration became.
    Id card = Id::None;

    bool operator==(const Example&) const = default;
};
inline constexpr Names<Example::Kind, 3> exampleKindNames{{"demonstration", "correction", "sometimes"}};
inline constexpr Names<Example::Detail, 4> detailNames{{"places", "looks", "values", "everything"}};

/// Finds an example in a project, until that is edited.
struct ExampleRef {
    Id type = Id::None;
    std::size_t index = 0;

    auto operator<=>(const ExampleRef&) const = default;
};

} // namespace mimica
