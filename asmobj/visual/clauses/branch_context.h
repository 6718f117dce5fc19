#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// A view of one branch with its project, owner and frame. It resolves what the branch's clauses refer to, and builds
/// the ASM-OBJ expressions for that. Throughout, `who` is the id of the clause that finds or makes a pictured
/// character, or Id::None for the actor.
class BranchContext {
public:
    const Project& project;
    Id owner;
    const Branch& branch;
    Frame frame;

    [[nodiscard]] bool isFirstPerson() const { return frame == Frame::FirstPerson && !isDirector(); }
    [[nodiscard]] bool isDirector() const { return owner == directorId; }
    /// The class of a pictured character, or Id::None if the branch has no such character.
    [[nodiscard]] Id classOf(Id who) const;
    /// The class that a signal goes to.
    [[nodiscard]] Id receiverOf(const Clause& signal) const {
        return signal.has("class") ? signal.reference("class") : classOf(signal.who());
    }
    /// Whether `who` is exactly one known character once the conditions hold. That is true of the actor, and of an Area
    /// that looks for one character from such a character, and is neither negated nor in an AnyOf.
    [[nodiscard]] bool isSingle(Id who) const;
    /// Whether `who` stands for all the characters that an Area finds from a single character.
    [[nodiscard]] bool isEvery(Id who) const;
    /// The variable that a clause's "variable" parameter names, or null if there is no such variable.
    [[nodiscard]] const Variable* variableOf(const Clause& clause) const;

    /// The ASM-OBJ variable that holds a pictured character.
    [[nodiscard]] static std::string nameOf(Id who);
    [[nodiscard]] Expression className(Id type) const;
    [[nodiscard]] Expression pictureName(Id picture) const;
    /// locationOf() translates a clause's "variable" parameter to a location. valueOf() translates its "value"
    /// parameter to a formula, or to a constant of that variable's type.
    [[nodiscard]] Expression locationOf(const Clause& clause) const;
    [[nodiscard]] Expression valueOf(const Clause& clause) const;
    /// The world variable that is used instead of a clause's fixed number, or null.
    [[nodiscard]] const Variable* sourceOf(const Clause& clause) const;
    /// An expression that reads the variable of sourceOf(), or `fixed` if the clause has no such variable.
    [[nodiscard]] Expression sourceOr(const Clause& clause, Expression fixed) const;

    /// These convert an offset or an angle in the card's frame to an expression for its value on screen.
    [[nodiscard]] Expression screenX(Point offset) const;
    [[nodiscard]] Expression screenY(Point offset) const;
    [[nodiscard]] Expression screenAngle(double angle) const;

    /// Translates the conditions about `who`, all of which must hold. Each Area's expression includes the conditions
    /// about the character that it finds.
    [[nodiscard]] std::vector<Expression> testsOn(Id who) const;
    /// The expression that finds the characters of an Area that pass their tests, without counting them.
    [[nodiscard]] Expression search(const Clause& area) const;
    /// Translates a condition, including its negation.
    [[nodiscard]] Expression condition(const Clause& clause) const;
};

/// A name in a stored formula: "12" for a world variable or an attribute of the actor, "7.12" for an attribute of a
/// pictured character, and "x", "y" or "facing" in place of an attribute's id.
struct FormulaName {
    Id who = Id::None;
    std::string value;

    [[nodiscard]] static FormulaName read(const std::string& stored);
    [[nodiscard]] std::string stored() const;
    /// The id that `value` spells, or Id::None for "x", "y" and "facing".
    [[nodiscard]] Id id() const;
    /// The ASM-OBJ name of `value` as an attribute of a class, or std::nullopt if the class has no such attribute.
    [[nodiscard]] std::optional<std::string> attributeIn(const Project& project, Id type) const;
    /// The expression that reads the named value, or std::nullopt if the name means nothing that the clause can use.
    [[nodiscard]] std::optional<Expression> meaning(const BranchContext& context, const Clause& clause) const;
};

/// Whether a clause's "value" is a formula.
[[nodiscard]] bool hasFormula(const Clause& clause);

} // namespace mimica
