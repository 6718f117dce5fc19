#pragma once

#include "asmobj/visual/clauses/amount.h"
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
    /// Whether `who` is an Area that finds or counts all such characters, from a single one. A formula can sum them.
    [[nodiscard]] bool isCrowd(Id who) const;
    /// The variable that a clause's "variable" parameter names, or null if there is no such variable.
    [[nodiscard]] const Variable* variableOf(const Clause& clause) const;

    /// The ASM-OBJ variable that holds a pictured character.
    [[nodiscard]] static std::string nameOf(Id who);
    [[nodiscard]] Expression className(Id type) const;
    [[nodiscard]] Expression pictureName(Id picture) const;
    /// locationOf() translates a clause's "variable" parameter to a location or, for a cell value, to the amount
    /// on the cell. valueOf() translates its "value" parameter to a formula, or to a constant of that variable's type.
    [[nodiscard]] Expression locationOf(const Clause& clause) const;
    [[nodiscard]] Expression valueOf(const Clause& clause) const;
    /// A Number parameter, or its formula. However often it is asked for, its random draws come out the same in a step.
    [[nodiscard]] Amount amount(const Clause& clause, std::string_view parameter) const;
    /// Like that, but a formula's result is kept within the parameter's range.
    [[nodiscard]] Amount bounded(const Clause& clause, std::string_view parameter) const;
    /// The parameters "x" and "y".
    [[nodiscard]] Offset offsetOf(const Clause& clause) const { return {amount(clause, "x"), amount(clause, "y")}; }
    /// Calls sumOf, minOf or maxOf with a value of each character of a crowd.
    [[nodiscard]] Expression summary(std::string_view function, Id crowd, Expression value) const;
    /// The direction of the sum of one arrow for each character of a crowd.
    [[nodiscard]] Expression meanDirection(Id crowd, const Expression& length, const Expression& angle) const;

    /// These convert an offset or an angle in the card's frame to an expression for its value on screen.
    [[nodiscard]] Expression screenX(const Offset& offset) const;
    [[nodiscard]] Expression screenY(const Offset& offset) const;
    [[nodiscard]] Expression screenAngle(const Amount& angle) const;

    /// Translates the conditions about `who`, all of which must hold. Each Area's expression includes the conditions
    /// about the character that it finds.
    [[nodiscard]] std::vector<Expression> testsOn(Id who) const;
    /// The expression that finds the characters of an Area that pass their tests, without counting them.
    [[nodiscard]] Expression search(const Clause& area) const;
    /// Translates a condition, including its negation.
    [[nodiscard]] Expression condition(const Clause& clause) const;
};

} // namespace mimica
