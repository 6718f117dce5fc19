#pragma once

#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/formula_names.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <optional>

namespace mimica {

/// Converts between a formula as it is stored, with ids, and as people read and type it, with names.
class FormulaWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::FormulaWords)

public:
    /// A number that is drawn anew each time, from `low` to `high`. It is stored as a formula.
    struct Range {
        double low = 0;
        double high = 0;
        bool isWhole = false;

        [[nodiscard]] std::string formula() const;
        /// Returns std::nullopt for any other formula.
        [[nodiscard]] static std::optional<Range> in(const std::string& formula);
    };

    FormulaWords() = default;
    /// Offers the names for the formula of one of a clause's parameters.
    FormulaWords(const BranchContext& context, const Clause& clause, std::string_view parameter = "value");
    /// Offers the names for the formula of a world variable.
    FormulaWords(const Project& project, Id variable);
    /// Offers the names for the formula of one of a class's animated values.
    [[nodiscard]] static FormulaWords ofMotion(const Project& project, Id type);

    /// Returns all the names that the formula may use, spelt as they must be typed.
    [[nodiscard]] QStringList names() const { return mOffered; }
    /// Returns the name of each class, crowd or cell value with its aggregates, such as "count(Sheep)".
    [[nodiscard]] const std::vector<std::pair<QString, QStringList>>& summaries() const { return mSummaries; }
    /// Returns an "earlier(name)" for each variable that is not a text. Only a world variable's formula has any.
    [[nodiscard]] const QStringList& lookBacks() const { return mLookBacks; }
    [[nodiscard]] QString shown(const std::string& formula) const;
    /// Converts a typed formula to its stored form. An unknown name is an error.
    [[nodiscard]] Result<std::string> stored(const QString& typed) const;

private:
    /// Registers and offers the names of a pictured character, each after `prefix`.
    void addCharacter(const BranchContext& context, const Clause& clause, const FormulaName& sample,
                      const std::string& prefix);
    void offerCellSummaries(const Variable& variable, const QString& name);

    /// Registers a name, and returns it as it must be typed. A number is appended if the wanted name is taken.
    QString add(const std::string& wanted, const FormulaName& name);

    /// Pairs of a shown name and its stored form. The shown names are unique.
    std::vector<std::pair<std::string, std::string>> mNames;
    QStringList mOffered;
    std::vector<std::pair<QString, QStringList>> mSummaries;
    QStringList mLookBacks;
};

} // namespace mimica
