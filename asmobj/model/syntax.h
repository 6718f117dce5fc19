#pragma once

#include "asmobj/model/cell_value.h"
#include "asmobj/model/dashboard.h"
#include "asmobj/model/lens.h"
#include "asmobj/model/lifetime.h"
#include "asmobj/model/looks.h"
#include "asmobj/model/scene.h"
#include "asmobj/model/value.h"

#include <optional>
#include <string>
#include <vector>

// The syntax tree of ASM-OBJ. It mirrors schemas/asmobj.xsd; build.h makes well-formed nodes.

namespace mimica {

inline constexpr std::string_view rootClassName = "VisibleClass";
inline constexpr std::string_view selfName = "this";

/// The slots of VisibleClass's attributes, which are the same in every class. A class's own attributes follow its
/// ancestors'.
namespace slot {
inline constexpr std::uint32_t posX = 0;
inline constexpr std::uint32_t posY = 1;
inline constexpr std::uint32_t rotation = 2;
inline constexpr std::uint32_t image = 3;
inline constexpr std::uint32_t firstOwn = 4;
} // namespace slot

enum class Outcome : std::uint8_t { Running, Stopped, Won, Lost }; // In one step, a later value wins.
inline constexpr Names<Outcome, 4> outcomeNames{{"running", "stopped", "won", "lost"}};

/// A node of an expression. The comment on each Kind lists the members that it uses.
struct Expression {
    enum class Kind : std::uint8_t {
        Constant,      ///< `constant`
        Variable,      ///< `name`
        Location,      ///< the attribute `name` of the variable `arguments[0]`
        WorldVariable, ///< `name`
        StandardCall,  ///< `name`, `arguments`
        ExternalCall,  ///< `name`, `arguments`, each with its `parameter`
    };

    /// What check() has worked out about the expression.
    struct Meaning {
        ValueType type = ValueType::Boolean;
        /// The index of the variable, attribute slot or function that `name` names.
        std::uint32_t index = 0;
        /// For a Variable, the index of its class.
        std::uint32_t classIndex = 0;

        bool operator==(const Meaning&) const = default;
    };

    Kind kind = Kind::Constant;
    Value constant;
    std::string name;
    std::vector<Expression> arguments;
    std::string parameter;
    /// The id of the clause that a call came from. It also keys the call's random draws.
    Id id = Id::None;
    Provenance source;
    Meaning meaning;

    bool operator==(const Expression&) const = default;
};

/// Which one of a SelectRule's rules runs: the first that fits, any that fits, or the one whose turn it is.
enum class Selection : std::uint8_t { First, Random, Turns };
inline constexpr Names<Selection, 3> selectionNames{{"first", "random", "turns"}};

/// A node of a rule. The comment on each Kind lists the members that it uses.
struct Rule {
    enum class Kind : std::uint8_t {
        Block,       ///< `rules`
        Firing,      ///< `rules`
        Update,      ///< `expressions`: location, value
        Add,         ///< `expressions`: location, amount
        Conditional, ///< `expressions`: condition; `rules`: then, and optionally else
        Choose,      ///< `variable` of class `className`; `rules`: one
        Create,      ///< `variable` of class `className`; `rules`: one
        Remove,      ///< `expressions`: a variable
        End,         ///< `outcome`
        ForAll,      ///< `variable` of class `className`; `expressions`: condition; `rules`: one
        Select,      ///< `selection`, `rules`
        Call,        ///< `method`, `inherited`
        Command,     ///< `expressions`: an external call of one of commandSignatures()
    };

    Kind kind = Kind::Block;
    std::vector<Expression> expressions;
    std::vector<Rule> rules;
    std::string variable;
    std::string className;
    Outcome outcome = Outcome::Running;
    Selection selection = Selection::First;
    std::string method;
    /// For a Call: whether it runs the version of the method that the parent of the defining class has. For a Create:
    /// whether the newborn is of the very class of `this`, and starts with its values.
    bool inherited = false;
    /// The id of the card or branch that the rule came from. `label` is the rule's name in messages.
    Id id = Id::None;
    std::string label;
    Provenance source;
    /// The index of the class `className`, filled in by check().
    std::uint32_t classIndex = 0;

    bool operator==(const Rule&) const = default;
};

/// Imported numbers that a world variable takes, one for each step. The first is the value at the start.
struct DataColumn {
    /// The column's name in the file that it was imported from.
    std::string name;
    /// Never empty.
    Shared<std::vector<double>> rows;
    /// Whether the data starts again after the last row. If not, the variable keeps the last row's value.
    bool repeats = false;

    bool operator==(const DataColumn&) const = default;
};

/// An attribute of a class, or a world variable. Its type is that of its starting value.
struct Variable {
    Id id = Id::None;
    std::string name;
    Value initial;
    /// Whether the stage displays it; for world variables only.
    bool shown = false;
    Provenance source;
    /// A world variable can be computed by a formula. A project holds it as the text `formula`, and ASM-OBJ as
    /// `expression`.
    std::string formula;
    std::optional<Expression> expression;
    /// A world variable without a formula can take its values from imported data instead.
    std::optional<DataColumn> data;
    /// Or it can be a number on every cell.
    std::optional<CellValue> cells;
    /// Whether it is an Integer that holds the id of a character, or 0 for nobody.
    bool holdsCharacter = false;

    bool operator==(const Variable&) const = default;

    /// Whether a newborn of its parent's own kind gets the parent's value, which it does not for a generated one.
    [[nodiscard]] bool isHereditary() const { return !name.starts_with('#'); }
    /// Whether rules and sliders can set the variable, which they cannot if it follows a formula or data, or is a total
    /// of cells.
    [[nodiscard]] bool isInput() const { return formula.empty() && !expression && !data && !cells; }
};

/// A method of a class, or the rule of a scene.
struct NamedRule {
    std::string name;
    Rule rule;
    Provenance source;

    bool operator==(const NamedRule&) const = default;
};

struct ClassDefinition {
    Id id = Id::None;
    std::string name;
    /// The parent's name. It is empty only for VisibleClass.
    std::string parent;
    std::vector<Variable> attributes;
    Rule rule;
    /// If this is absent, the class inherits its parent's body.
    std::optional<Body> body;
    /// A class with neither a picture nor an image rule looks like its parent.
    std::string picture;
    /// Conditionals and updates of `this.image`, evaluated whenever a picture is needed.
    std::optional<Rule> imageRule;
    /// A method that has the name of an ancestor's method overrides it.
    std::vector<NamedRule> methods;
    Provenance source;
    /// A class inherits its parent's lifetime or lens where its own is absent.
    std::optional<Lifetime> lifetime;
    std::optional<Lens> lens;
    /// Runs before `rule` in each step, for all agents. Its firings are applied before any `rule` looks.
    Rule earlyRule;
    /// Like a picture, each of these two makes the class look different from its parent.
    std::optional<Label> label;
    std::optional<FlipBook> flipBook;
    /// Each is an Update of an attribute of `this`, and gives it its starting value in this class and its subclasses.
    std::vector<Rule> starts;

    bool operator==(const ClassDefinition&) const = default;
};

using NamedScene = BasicScene<std::string>;
using NamedLegend = std::vector<BasicLegendEntry<std::string>>;

/// A whole ASM-OBJ program.
struct Environment {
    int grid = defaultGrid;
    /// Steps a second, when played in a window.
    double speed = defaultSpeed;
    std::vector<Variable> variables;
    std::vector<ClassDefinition> classes;
    /// Runs once, after the scene's placements have been made.
    Rule initialState;
    std::vector<NamedScene> scenes;
    NamedLegend legend;
    std::vector<Picture> pictures;
    std::vector<Sound> sounds;
    /// Runs in every step, before all agents. Like the initial state, it has no `this`.
    Rule director;
    /// Each of these rules runs after every step of the scene that has its name, on the new state. It has no `this`.
    std::vector<NamedRule> sceneRules;
    Dashboard dashboard;

    bool operator==(const Environment&) const = default;
};

} // namespace mimica
