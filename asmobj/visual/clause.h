#pragma once

#include "asmobj/model/syntax.h"

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mimica {

struct Clause;
class Translation;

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

    std::string_view name;
    Type type = Type::Number;
    Argument initial;
    /// A Number's range, both ends included.
    double least = 0;
    double most = 0;
    std::vector<std::string_view> choices;
    /// Whether the clause's other arguments leave this one a meaning. Null for always.
    bool (*matters)(const Clause&) = nullptr;
    /// Whether a file leaves it out while it has its initial value.
    bool isRare = false;
};

/// A kind of condition or action. Each is one file in kinds/.
struct Kind {
    /// Its element in project files, and the id of its sentence.
    std::string_view name;
    std::vector<Parameter> parameters;
    /// Exactly one of these is set. A condition's translation leaves out its negation.
    Expression (*condition)(const Clause&, const Translation&) = nullptr;
    std::vector<Rule> (*action)(const Clause&, const Translation&) = nullptr;
    /// Whether only a character can do it, and not the Director. Null where that is so just when "who" is the actor.
    bool (*needsActor)(const Clause&, const Translation&) = nullptr;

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
