#pragma once

#include "asmobj/visual/translation.h"

#include <QCoreApplication>
#include <QString>

namespace mimica {

/// Between a formula as it is stored, with ids, and as people read and type it, with names.
class FormulaWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::FormulaWords)

public:
    FormulaWords(const Translation& context, const Clause& clause);

    /// All that the clause's formula may use, spelt as it must be typed.
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] QString shown(const std::string& formula) const;
    /// Refuses a name that is not among names().
    [[nodiscard]] Result<std::string> stored(const QString& typed) const;

private:
    /// As shown, and as stored. No two are shown alike.
    std::vector<std::pair<std::string, std::string>> mNames;
};

} // namespace mimica
