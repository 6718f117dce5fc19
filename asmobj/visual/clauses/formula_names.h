#pragma once

#include "asmobj/visual/clauses/branch_context.h"

#include <functional>

namespace mimica {

/// A name in a stored formula: "12" for a world variable or an attribute of the actor, and "7.12" for an attribute of a
/// pictured character or the cell value under it. In place of an id there may be "x", "y" or "facing" and, for a found
/// character, "distance" and "direction" from the actor, or "count".
struct FormulaName {
    /// Where the name stands, which decides whom it may be about.
    enum class Use : std::uint8_t {
        Plain,
        /// Inside sum, mean, min, max or count.
        Summed,
        /// In what an Area wants most or least of.
        Rank,
    };

    Id who = Id::None;
    std::string value;
    Use use = Use::Plain;

    [[nodiscard]] static FormulaName read(const std::string& stored, Use use = Use::Plain);
    [[nodiscard]] std::string stored() const;
    /// The id that `value` spells, or Id::None for a word.
    [[nodiscard]] Id id() const;
    /// The ASM-OBJ name of `value` as an attribute of a class, or std::nullopt if the class has no such attribute.
    [[nodiscard]] std::optional<std::string> attributeIn(const Project& project, Id type) const;
    /// The expression that reads the named value, or std::nullopt if the name means nothing that the clause can use.
    [[nodiscard]] std::optional<Expression> meaning(const BranchContext& context, const Clause& clause) const;
};

/// How the names in the formula of a parameter are used, outside any summary.
[[nodiscard]] inline FormulaName::Use useOf(std::string_view parameter) {
    return parameter == "rank" ? FormulaName::Use::Rank : FormulaName::Use::Plain;
}

/// Parses a stored formula. Each name becomes a Variable that holds its stored form. Throws Failure.
[[nodiscard]] Expression parseStored(const std::string& formula);
/// Whether a part of a parsed formula is sum, mean, min, max or count of one thing.
[[nodiscard]] bool isSummaryCall(const Expression& part);

/// The names in a parsed formula, or in all the formulas of a clause, in their order.
[[nodiscard]] std::vector<FormulaName> namesIn(const Expression& parsed, FormulaName::Use use);
[[nodiscard]] std::vector<FormulaName> namesIn(const Clause& clause);
/// Replaces each name in the formulas of a clause.
void renameNames(Clause& clause, const std::function<FormulaName(FormulaName)>& newName);

/// Whether a condition's formula names a character that is found only after the one that the condition is about. Such a
/// condition is tested after all searches.
[[nodiscard]] bool isTestedLast(const BranchContext& context, const Clause& condition);

/// The amount of a cell value under a pictured character.
[[nodiscard]] Expression amountUnder(Id who, const Variable& cells);

/// A starting value as the action that would set it. Its context is an empty branch of the class.
[[nodiscard]] Clause asClause(const Start& start);

} // namespace mimica
