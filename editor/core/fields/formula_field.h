#pragma once

#include "editor/core/text/formula_words.h"

#include <QWidget>

class QLineEdit;

namespace mimica {

/// Edits a formula, with a list of the names that it can use.
class FormulaField : public QWidget {
    Q_OBJECT

public:
    explicit FormulaField(FormulaWords words, QWidget* parent = nullptr);

    /// As it is stored.
    void setFormula(const std::string& formula);
    /// The same, without selecting it.
    void showFormula(const std::string& formula);
    void setWords(FormulaWords words) { mWords = std::move(words); }

Q_SIGNALS:
    /// As it is stored. It can be read, but its types and functions are not checked yet.
    void edited(const std::string& formula);
    /// What is wrong with what has been typed so far; empty where nothing is.
    void complained(const QString& complaint);
    /// The same, once the typing is over.
    void refused(const QString& complaint);

private:
    [[nodiscard]] Result<std::string> typedFormula() const;
    void offerNames();
    void finish();

    FormulaWords mWords;
    QLineEdit* mLine;
};

} // namespace mimica
