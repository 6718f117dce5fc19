#pragma once

#include "asmobj/visual/clauses/branch_context.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace mimica {

/// Between a formula as it is stored, with ids, and as people read and type it, with names.
class FormulaWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::FormulaWords)

public:
    FormulaWords(const BranchContext& context, const Clause& clause);
    /// For the formula of a world variable.
    FormulaWords(const Project& project, Id variable);
    /// For the law of one of a class's animated values.
    [[nodiscard]] static FormulaWords ofMotion(const Project& project, Id type);

    /// All that the formula may use, spelt as it must be typed.
    [[nodiscard]] QStringList names() const { return mOffered; }
    /// For each class, its name and the ways to sum it up. Empty for a clause.
    [[nodiscard]] const std::vector<std::pair<QString, QStringList>>& summaries() const { return mSummaries; }
    /// The ways to look back at a variable. Empty for a clause.
    [[nodiscard]] const QStringList& lookBacks() const { return mLookBacks; }
    [[nodiscard]] QString shown(const std::string& formula) const;
    /// Refuses a name that it does not know.
    [[nodiscard]] Result<std::string> stored(const QString& typed) const;

private:
    FormulaWords() = default;

    /// Returns the name as it must be typed, which has a number after it where it is taken.
    QString add(const std::string& wanted, const FormulaName& name);

    /// As shown, and as stored. No two are shown alike.
    std::vector<std::pair<std::string, std::string>> mNames;
    QStringList mOffered;
    std::vector<std::pair<QString, QStringList>> mSummaries;
    QStringList mLookBacks;
};

} // namespace mimica
