#pragma once

#include "asmobj/visual/project/clause.h"

namespace mimica {

/// What a card's areas, moves and turns are relative to: the character's facing (FirstPerson) or the screen (World).
enum class Frame : std::uint8_t { FirstPerson, World };
inline constexpr Names<Frame, 2> frameNames{{"first-person", "world"}};

/// One case of a card: the conditions of its before picture, and the actions of its after picture.
struct Branch {
    Id id = Id::None;
    std::vector<Clause> conditions;
    std::vector<Clause> actions;
    Provenance source;

    bool operator==(const Branch&) const = default;

    [[nodiscard]] const Clause* find(Id clause) const;
};

/// Whether a card also applies mirrored or turned. Of the variants that fit, one fires at random, except that with
/// EveryDirection all of them fire.
enum class Symmetry : std::uint8_t { AsDrawn, EitherSide, AnyDirection, EveryDirection };
inline constexpr Names<Symmetry, 4> symmetryNames{{"as-drawn", "either-side", "any-direction", "every-direction"}};

/// A group of cards, whose members are the cards of its class that name it in Card::group. A plain group, which is
/// neither a method nor a scene's, runs at the position of its first card.
struct Group {
    enum class Mode : std::uint8_t { All, First, Random, Turns };

    Id id = Id::None;
    Mode mode = Mode::All;
    /// At most one of `name`, `overrides` and `scene` is set. A group with a name declares a method, which runs only
    /// when called.
    std::string name;
    /// An ancestor's method, which this group replaces.
    Id overrides = Id::None;
    /// For the Director: the scene after each of whose steps the group runs, on the new state.
    Id scene = Id::None;
    Provenance source;

    bool operator==(const Group&) const = default;

    /// The id of the method that the group declares or overrides, or Id::None.
    [[nodiscard]] Id method() const { return name.empty() ? overrides : id; }
    [[nodiscard]] bool isPlain() const { return method() == Id::None && scene == Id::None; }
};
inline constexpr Names<Group::Mode, 4> groupModeNames{{"all", "first", "random", "turns"}};

/// A rule. Each branch after the first is the "otherwise" of the one before.
struct Card {
    Id id = Id::None;
    bool enabled = true;
    Frame frame = Frame::FirstPerson;
    /// Never empty.
    std::vector<Branch> branches;
    Provenance source;
    Symmetry symmetry = Symmetry::AsDrawn;
    Id group = Id::None;
    /// What the user calls the card, and her remark on it. Both are single lines, and may be empty.
    std::string name;
    std::string note;
    /// The branches and conditions that Mimica has learnt from corrections, and may think better of. They become the
    /// user's own when she edits the card's pictures.
    std::vector<Id> learnt;

    bool operator==(const Card&) const = default;
};

} // namespace mimica
