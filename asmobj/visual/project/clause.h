#pragma once

#include "asmobj/model/syntax.h"

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace mimica {

struct Clause;
struct Transform;
class BranchContext;

/// The value of a clause's parameter. A Number is a double and a Flag a bool; Choice, Key, Text and Words are strings;
/// the other types are ids.
using Argument = std::variant<double, bool, std::string, Id>;

/// Describes one parameter of a Kind. Files, forms and reference checks all work from this description.
struct Parameter {
    enum class Type : std::uint8_t {
        Number,
        Flag,
        Choice,
        Key,
        /// A value of the type of the clause's Variable, or a formula if the clause's flag "formula" is set.
        Text,
        /// Free text: a message, or something said.
        Words,
        Class,
        /// A pictured character: the id of the Area that finds it or the Create that makes it, or Id::None for the
        /// actor.
        Who,
        /// A picture, or Id::None for the class's usual picture.
        Picture,
        /// A world variable, or an attribute of the clause's Who.
        Variable,
        Sound,
        /// A scene, or Id::None for the scene that is running.
        Scene,
        /// A method, by the id of the group that declares it.
        Method,
        /// An animated value of the clause's Class or Who, or Id::None for the whole character.
        Motion,
        /// A place of the project's Petri net.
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
        Seconds,
        Percent,
    };

    std::string_view name;
    Type type = Type::Number;
    Argument initial;
    /// A Number's range, both ends included.
    double least = 0;
    double most = 0;
    Unit unit = Unit::Plain;
    std::vector<std::string_view> choices;
    /// Whether this parameter has any effect, given the clause's other arguments. Null means that it always has.
    bool (*isRelevant)(const Clause&) = nullptr;
    /// Whether files leave the parameter out while it has its initial value.
    bool isOmittedIfInitial = false;
    /// Whether the menu entry sets the parameter, so that forms leave it out.
    bool isSetByMenu = false;
    /// Whether the Words are a template, which may name values; see text_template.h.
    bool holdsValues = false;
    /// Whether a Variable can name this one. Null means any.
    bool (*suits)(const Variable&) = nullptr;
};

/// Where and how the menus of a card offer a kind.
struct MenuEntry {
    enum class Section : std::uint8_t {
        // These sections are in the menu of conditions.
        Player,
        Mouse,
        Time,
        /// Tests of one character, headed "About me" or "About it".
        Tests,
        World,
        MoreConditions,
        // These sections are in the menu of actions.
        Moves,
        Turns,
        Looks,
        /// The other things that one character does most often. They are not in a submenu.
        Changes,
        Sounds,
        Pauses,
        Game,
        /// Cell values and the pen.
        Ground,
        /// Messages, signals and methods.
        MoreActions,
    };
    /// Whose menu has the entry.
    enum class Subject : std::uint8_t {
        /// The entry is about the clause's "who", or about nobody if the kind has none.
        Anyone,
        /// The character that runs the rule, and so never the Director.
        Actor,
        /// A character that the rule finds.
        Other,
        /// A single character that the rule finds. It becomes the clause's "whom", and the actor does the action.
        Target,
    };

    Section section = Section::Game;
    /// A section lists its entries from the lowest rank up.
    int rank = 0;
    /// The name of a file in editor/art/icons.
    std::string_view icon;
    Subject subject = Subject::Anyone;
    /// The name of a parameter, or empty. If set, the entry is a submenu of the classes, values, sounds, methods or
    /// places that this parameter can name.
    std::string_view submenuParameter;
    /// Whether the form of the new clause opens at once.
    bool opensForm = true;
    /// Whether the entry changes the clause of this kind that the character already has, instead of adding another.
    bool replaces = false;
    /// Where a kind has several entries in one menu, the name of this one among the kind's settings in
    /// editor/core/text.
    std::string_view label;
    /// The arguments in which the new clause differs from the kind's initial ones.
    std::vector<std::pair<std::string_view, Argument>> presets;
};

/// A kind of condition or action. Each is declared by one file in kinds/, and worded in editor/core/text.
struct Kind {
    /// The role that clauses of this kind play in the structure of a branch.
    enum class Role : std::uint8_t {
        Plain,
        /// The clause finds characters, which other clauses can then be about.
        Search,
        /// The clause makes a character, which other actions can give values to.
        Creation,
        /// The clause groups other conditions; see Clause::anyOf.
        Group,
        /// The clause runs a method, whose cards fire on their own.
        Call,
    };
    /// The name of the kind's element in project files, which is also the id of its sentence.
    std::string_view name;
    std::vector<Parameter> parameters;
    /// These translate a clause to ASM-OBJ, and exactly one of them is set. `condition` ignores Clause::negated, which
    /// BranchContext::condition() applies.
    Expression (*condition)(const Clause&, const BranchContext&) = nullptr;
    std::vector<Rule> (*action)(const Clause&, const BranchContext&) = nullptr;
    /// Whether the clause needs an actor, so that the Director cannot have it. If this is null, the clause needs one
    /// exactly when its "who" is the actor.
    bool (*needsActor)(const Clause&, const BranchContext&) = nullptr;
    Role role = Role::Plain;
    /// Whether two equal conditions of this kind can come out differently in one step.
    bool isRandom = false;
    /// Whether the action puts a character of its "class" on the stage.
    bool bringsClass = false;
    /// Turns or mirrors a clause, for a card that applies in several directions. It is null if the clause is the same
    /// in all directions.
    void (*transform)(Clause&, const Transform&) = nullptr;
    /// Whether a card's pictures show all of a clause, so that it needs no button of its own. Null means never.
    bool (*isPictured)(const Clause&) = nullptr;
    /// Whether two clauses of this kind about the actor are sure to disagree: two conditions cannot both hold, or two
    /// actions write different values to one place. Warnings rely on this. It is null if that is never known.
    bool (*clashes)(const Clause& one, const Clause& other, bool isActorSolid) = nullptr;
    /// Whether the action moves a character along a path: its "who", or the actor if it has none. A jump does not.
    bool moves = false;
    /// Whether the clause names a spot or an area of a scene, which its form lets the user show on a picture of that
    /// scene.
    /// Null means never.
    bool (*namesPlace)(const Clause&) = nullptr;
    /// The kind's menu entries. A kind that is made by pointing and dragging has none.
    std::vector<MenuEntry> menu;

    [[nodiscard]] bool isCondition() const { return condition != nullptr; }
};

/// One condition or action of a rule.
struct Clause {
    Id id = Id::None;
    const Kind* kind = nullptr;
    bool negated = false;
    /// The arguments, in the order of the kind's parameters.
    std::vector<Argument> arguments;
    Provenance source;
    /// For a condition, the id of the AnyOf clause that it is a member of, or Id::None.
    Id anyOf = Id::None;
    /// The formulas that take the place of Number arguments, by parameter, with their names stored as in FormulaName.
    /// They are in the units that forms show, so a length is in cells. The pictures go on showing the number.
    std::map<std::string, std::string, std::less<>> formulas;

    /// A clause with the initial value of each parameter.
    [[nodiscard]] static Clause of(const Kind& kind);

    bool operator==(const Clause&) const = default;

    [[nodiscard]] bool has(std::string_view parameter) const;
    [[nodiscard]] bool is(const Kind& other) const { return kind == &other; }
    [[nodiscard]] bool isSearch() const { return kind->role == Kind::Role::Search; }
    [[nodiscard]] bool isCreation() const { return kind->role == Kind::Role::Creation; }
    [[nodiscard]] bool isGroup() const { return kind->role == Kind::Role::Group; }
    [[nodiscard]] bool isCall() const { return kind->role == Kind::Role::Call; }
    [[nodiscard]] bool isPictured() const {
        return formulas.empty() && kind->isPictured != nullptr && kind->isPictured(*this);
    }
    [[nodiscard]] double number(std::string_view name) const { return std::get<double>(argument(name)); }
    [[nodiscard]] bool flag(std::string_view name) const { return std::get<bool>(argument(name)); }
    [[nodiscard]] const std::string& text(std::string_view name) const { return std::get<std::string>(argument(name)); }
    [[nodiscard]] Id reference(std::string_view name) const { return std::get<Id>(argument(name)); }
    /// The parameters "x" and "y".
    [[nodiscard]] Point offset() const { return {number("x"), number("y")}; }
    /// The pictured character that the clause is about. It is Id::None for the actor, and for kinds without a "who".
    [[nodiscard]] Id who() const;

    [[nodiscard]] const Argument& argument(std::string_view name) const;
    /// A number that changes loses its formula.
    Clause& set(std::string_view name, Argument value);
    /// The formula of a Number or a Text parameter, or an empty text if it has none.
    [[nodiscard]] std::string formula(std::string_view name) const;
    /// An empty text takes the formula away. A Text parameter then needs a new value.
    Clause& setFormula(std::string_view name, std::string formula);
    [[nodiscard]] bool hasFormula(std::string_view name) const { return !formula(name).empty(); }
    [[nodiscard]] bool hasAnyFormula() const { return !formulas.empty() || hasFormula("value"); }
    Clause& setOffset(Point value) { return set("x", value.x).set("y", value.y); }
};

} // namespace mimica
