#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The branch that a clause is part of, and how ASM-OBJ names what the clause refers to.
class BranchContext {
public:
    const Project& project;
    Id owner;
    const Branch& branch;
    Frame frame;

    [[nodiscard]] bool isFirstPerson() const { return frame == Frame::FirstPerson && !isDirector(); }
    [[nodiscard]] bool isDirector() const { return owner == directorId; }
    /// The class of a pictured character; none where the branch pictures no such one.
    [[nodiscard]] Id classOf(Id who) const;
    /// The class that a signal goes to.
    [[nodiscard]] Id receiverOf(const Clause& signal) const {
        return signal.has("class") ? signal.reference("class") : classOf(signal.who());
    }
    /// Whether `who` is one known character once the conditions hold: the actor, or a plain find from such a one.
    [[nodiscard]] bool isSingle(Id who) const;
    /// Whether `who` stands for all that an Area finds from a single character.
    [[nodiscard]] bool isEvery(Id who) const;
    /// What a clause's "variable" parameter names; null where it names nothing.
    [[nodiscard]] const Variable* variableOf(const Clause& clause) const;

    /// The ASM-OBJ variable that holds a pictured character.
    [[nodiscard]] static std::string nameOf(Id who);
    [[nodiscard]] Expression className(Id type) const;
    [[nodiscard]] Expression pictureName(Id picture) const;
    /// A clause's "variable" parameter as a location, and its "value" parameter as a constant of that type
    /// or as a formula.
    [[nodiscard]] Expression locationOf(const Clause& clause) const;
    [[nodiscard]] Expression valueOf(const Clause& clause) const;
    /// The world variable that takes the place of a clause's number; null where there is none.
    [[nodiscard]] const Variable* sourceOf(const Clause& clause) const;
    /// That variable, or else `fixed`.
    [[nodiscard]] Expression sourceOr(const Clause& clause, Expression fixed) const;

    /// An offset or an angle in the card's frame, as it is on screen.
    [[nodiscard]] Expression screenX(Point offset) const;
    [[nodiscard]] Expression screenY(Point offset) const;
    [[nodiscard]] Expression screenAngle(double angle) const;

    /// The conditions about `who` joined by "and", each with those about whoever it finds.
    [[nodiscard]] std::vector<Expression> testsOn(Id who) const;
    /// Finds the characters of an Area that pass their tests, without counting them.
    [[nodiscard]] Expression search(const Clause& area) const;
    /// A condition, with its negation.
    [[nodiscard]] Expression condition(const Clause& clause) const;
};

/// A name in a stored formula: "12" for a world variable or an attribute of the actor, "7.12" for an attribute of a
/// pictured character, and "x", "y" or "facing" in place of an attribute's id.
struct FormulaName {
    Id who = Id::None;
    std::string value;

    [[nodiscard]] static FormulaName read(const std::string& stored);
    [[nodiscard]] std::string stored() const;
    /// That of `value`; none for "x", "y" and "facing".
    [[nodiscard]] Id id() const;
    /// How ASM-OBJ names `value` as an attribute of a class; none where the class has no such one.
    [[nodiscard]] std::optional<std::string> attributeIn(const Project& project, Id type) const;
    /// None where it is nothing that the clause can use.
    [[nodiscard]] std::optional<Expression> meaning(const BranchContext& context, const Clause& clause) const;
};

/// Whether a clause's "value" is a formula.
[[nodiscard]] bool hasFormula(const Clause& clause);

} // namespace mimica
