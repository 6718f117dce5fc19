#pragma once

#include "asmobj/model/syntax.h"

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mimica {

struct Clause;
struct Transform;
class BranchContext;

/// A Number is a double and a Flag a bool; Choice, Key, Text and Words are strings; the rest are ids.
using Argument = std::variant<double, bool, std::string, Id>;

struct Parameter {
    enum class Type : std::uint8_t {
        Number,
        Flag,
        Choice,
        Key,
        /// A value of the type of the clause's Variable, or a formula where its flag "formula" says so.
        Text,
        /// A message, a scent or something said.
        Words,
        Class,
        /// A pictured character: the Area condition that finds it, or none for the actor.
        Who,
        /// None for the class's usual picture.
        Picture,
        /// A world variable, or an attribute of the clause's Who.
        Variable,
        Sound,
        /// None for the scene that is running.
        Scene,
        /// The group that declares it.
        Method,
        /// A world variable that takes the place of the clause's number, or none.
        Source,
        /// An animated value of the clause's Class or Who, or none for the whole character.
        Motion,
        /// Of the project's net.
        Place,
    };

    /// What a Number measures. Forms show it accordingly.
    enum class Unit : std::uint8_t {
        Plain,
        /// A count of steps, cells or characters.
        Whole,
        /// Pixels, which forms show as cells.
        Length,
        /// Degrees counterclockwise, which forms step through in eighths of a turn.
        Direction,
        Degrees,
    };

    std::string_view name;
    Type type = Type::Number;
    Argument initial;
    /// A Number's range, both ends included.
    double least = 0;
    double most = 0;
    Unit unit = Unit::Plain;
    std::vector<std::string_view> choices;
    /// Whether the clause's other arguments leave this one a meaning. Null for always.
    bool (*matters)(const Clause&) = nullptr;
    /// Whether a file leaves it out while it has its initial value.
    bool isRare = false;
    /// Whether the menu entry decides it, so that forms leave it out.
    bool isSetByMenu = false;
    /// Whether it says where something is from the actor. The Director is nowhere, so its forms leave it out.
    bool isFromActor = false;
};

/// Where and how the menus of a card offer a kind.
struct MenuEntry {
    enum class Section : std::uint8_t {
        // In the menu of conditions.
        Player,
        /// "About me" and "About it".
        Tests,
        World,
        Grouping,
        // In the menu of actions.
        Moves,
        /// The other things that can be done to one character.
        Changes,
        Game,
    };
    /// Whose menu has the entry.
    enum class Subject : std::uint8_t {
        Anyone,
        /// The character that runs the rule, and so never the Director.
        Actor,
        /// A character that the rule finds.
        Other,
        /// One that the rule finds just one of. It becomes the clause's "whom", and the actor does the action.
        Target,
    };

    Section section = Section::Game;
    /// A section lists its entries from the lowest rank up.
    int rank = 0;
    /// The name of a file in editor/art/icons.
    std::string_view icon;
    Subject subject = Subject::Anyone;
    /// If set, the entry is a submenu of the classes, values, sounds, methods or places that this parameter can name.
    std::string_view lists;
    /// Whether the form of the new clause opens at once.
    bool opensForm = true;
    /// Whether the entry changes the clause of this kind that the character already has, instead of adding another.
    bool replaces = false;
};

/// A kind of condition or action. Each is declared by one file in kinds/, and worded in editor/core/text.
struct Kind {
    /// The part that its clauses play in the structure of a branch.
    enum class Role : std::uint8_t {
        Plain,
        /// It finds characters, which other clauses can then be about.
        Search,
        /// It makes a character, which other actions can give values to.
        Creation,
        /// Other conditions are its members.
        Group,
        /// It runs a method, whose cards fire on their own.
        Call,
    };
    /// Its element in project files, and the id of its sentence.
    std::string_view name;
    std::vector<Parameter> parameters;
    /// Exactly one of these is set. A condition's translation leaves out its negation.
    Expression (*condition)(const Clause&, const BranchContext&) = nullptr;
    std::vector<Rule> (*action)(const Clause&, const BranchContext&) = nullptr;
    /// Whether only a character can do it, and not the Director. Null where that is so just when "who" is the actor.
    bool (*needsActor)(const Clause&, const BranchContext&) = nullptr;
    Role role = Role::Plain;
    /// Whether two equal conditions of this kind can come out differently in one step.
    bool isRandom = false;
    /// Whether the action puts a character of its "class" on the stage.
    bool bringsClass = false;
    /// Turns or mirrors a clause, for a card that applies in several directions. Null where it is the same in all.
    void (*transform)(Clause&, const Transform&) = nullptr;
    /// Whether a card's pictures show all of a clause, so that it needs no button of its own. Null for never.
    bool (*isPictured)(const Clause&) = nullptr;
    /// Whether two clauses about the actor are sure to disagree: two conditions cannot both hold, or two actions write
    /// different values to one place. Warnings rest on it. Null where that is never known.
    bool (*clashes)(const Clause& one, const Clause& other, bool isActorSolid) = nullptr;
    /// Empty for a kind that is made by pointing and dragging.
    std::vector<MenuEntry> menu;

    [[nodiscard]] bool isCondition() const { return condition != nullptr; }
};

/// One condition or action of a rule.
struct Clause {
    Id id = Id::None;
    const Kind* kind = nullptr;
    bool negated = false;
    /// One for each of the kind's parameters.
    std::vector<Argument> arguments;
    Provenance source;
    /// For a condition, the AnyOf that it is one of.
    Id anyOf = Id::None;

    /// A clause with the initial value of each parameter.
    [[nodiscard]] static Clause of(const Kind& kind);

    bool operator==(const Clause&) const = default;

    [[nodiscard]] bool has(std::string_view parameter) const;
    [[nodiscard]] bool is(const Kind& other) const { return kind == &other; }
    [[nodiscard]] bool isSearch() const { return kind->role == Kind::Role::Search; }
    [[nodiscard]] bool isCreation() const { return kind->role == Kind::Role::Creation; }
    [[nodiscard]] bool isGroup() const { return kind->role == Kind::Role::Group; }
    [[nodiscard]] bool isCall() const { return kind->role == Kind::Role::Call; }
    [[nodiscard]] bool isPictured() const { return kind->isPictured != nullptr && kind->isPictured(*this); }
    [[nodiscard]] double number(std::string_view name) const { return std::get<double>(argument(name)); }
    [[nodiscard]] bool flag(std::string_view name) const { return std::get<bool>(argument(name)); }
    [[nodiscard]] const std::string& text(std::string_view name) const { return std::get<std::string>(argument(name)); }
    [[nodiscard]] Id reference(std::string_view name) const { return std::get<Id>(argument(name)); }
    /// The parameters "x" and "y".
    [[nodiscard]] Point offset() const { return {number("x"), number("y")}; }
    /// The pictured character that it is about; none for the actor, and for kinds that are about nobody.
    [[nodiscard]] Id who() const;

    [[nodiscard]] const Argument& argument(std::string_view name) const;
    Clause& set(std::string_view name, Argument value);
    Clause& setOffset(Point value) { return set("x", value.x).set("y", value.y); }
};

} // namespace mimica
