#pragma once

#include "asmobj/model/dashboard.h"
#include "asmobj/model/lens.h"
#include "asmobj/model/lifetime.h"
#include "asmobj/model/scene.h"
#include "asmobj/model/value.h"

#include <optional>
#include <string>
#include <vector>

// The syntax tree of ASM-OBJ. It mirrors schemas/asmobj.xsd; build.h makes well-formed nodes.

namespace mimica {

inline constexpr std::string_view rootClassName = "VisibleClass";
inline constexpr std::string_view selfName = "this";

/// Where the attributes of VisibleClass lie in every class. A class's own attributes follow its ancestors'.
namespace slot {
inline constexpr std::uint32_t posX = 0;
inline constexpr std::uint32_t posY = 1;
inline constexpr std::uint32_t rotation = 2;
inline constexpr std::uint32_t image = 3;
inline constexpr std::uint32_t firstOwn = 4;
} // namespace slot

enum class Outcome : std::uint8_t { Running, Stopped, Won, Lost }; // A later one beats an earlier one.
inline constexpr Names<Outcome, 4> outcomeNames{{"running", "stopped", "won", "lost"}};

struct Expression {
    enum class Kind : std::uint8_t {
        Constant,      ///< `constant`
        Variable,      ///< `name`
        Location,      ///< the attribute `name` of the variable `arguments[0]`
        WorldVariable, ///< `name`
        StandardCall,  ///< `name`, `arguments`
        ExternalCall,  ///< `name`, `arguments`, each with its `parameter`
    };

    /// What the checker found.
    struct Meaning {
        ValueType type = ValueType::Boolean;
        /// Of the variable, attribute slot or function that `name` names.
        std::uint32_t index = 0;
        /// A variable's class.
        std::uint32_t classIndex = 0;

        bool operator==(const Meaning&) const = default;
    };

    Kind kind = Kind::Constant;
    Value constant;
    std::string name;
    std::vector<Expression> arguments;
    std::string parameter;
    /// The predicate that a call came from. It also fixes the call's place among random draws.
    Id id = Id::None;
    Provenance source;
    Meaning meaning;

    bool operator==(const Expression&) const = default;
};

/// Which one of a SelectRule's rules runs: the first that fits, any that fits, or the one whose turn it is.
enum class Selection : std::uint8_t { First, Random, Turns };
inline constexpr Names<Selection, 3> selectionNames{{"first", "random", "turns"}};

struct Rule {
    enum class Kind : std::uint8_t {
        Block,       ///< `rules`
        Firing,      ///< `rules`
        Update,      ///< `expressions`: location, value
        Add,         ///< `expressions`: location, amount
        Conditional, ///< `expressions`: condition; `rules`: then, and optionally else
        Choose,      ///< `variable` of class `className`; `rules`: one
        Create,      ///< likewise
        Remove,      ///< `expressions`: a variable
        End,         ///< `outcome`
        ForAll,      ///< `variable` of class `className`; `expressions`: which ones; `rules`: one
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
    /// Whether the call is of the version that the parent of the defining class has.
    bool inherited = false;
    /// The card or branch that the rule came from, and its name in messages.
    Id id = Id::None;
    std::string label;
    Provenance source;
    /// Of `className`, filled in by the checker.
    std::uint32_t classIndex = 0;

    bool operator==(const Rule&) const = default;
};

/// Numbers from outside, one for each step. The first is the value at the start.
struct DataColumn {
    /// What its file called it.
    std::string name;
    /// Never empty.
    Shared<std::vector<double>> rows;
    /// Whether the first row follows the last. If not, the last stays.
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
    /// A world variable can follow a formula, which a project holds as a text and ASM-OBJ as an expression.
    std::string formula;
    std::optional<Expression> expression;
    /// Or else it can follow data.
    std::optional<DataColumn> data;

    bool operator==(const Variable&) const = default;

    /// Whether rules and sliders can set it.
    [[nodiscard]] bool isInput() const { return formula.empty() && !expression && !data; }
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
    /// Empty for VisibleClass alone.
    std::string parent;
    std::vector<Variable> attributes;
    Rule rule;
    /// Where absent, the parent's.
    std::optional<Body> body;
    /// A class with neither a picture nor an image rule looks like its parent.
    std::string picture;
    /// Conditionals and updates of `this.image`, evaluated whenever a picture is needed.
    std::optional<Rule> imageRule;
    /// One with the name of an ancestor's overrides that.
    std::vector<NamedRule> methods;
    Provenance source;
    /// Where either is absent, the parent's.
    std::optional<Lifetime> lifetime;
    std::optional<Lens> lens;

    bool operator==(const ClassDefinition&) const = default;
};

using NamedScene = BasicScene<std::string>;
using NamedLegend = std::vector<BasicLegendEntry<std::string>>;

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
    /// Each runs after every step of the scene that it is named after, on the new state, and has no `this`.
    std::vector<NamedRule> sceneRules;
    Dashboard dashboard;

    bool operator==(const Environment&) const = default;
};

} // namespace mimica
