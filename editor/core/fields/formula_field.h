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

    /// Shows a formula, given in its stored form with ids, and selects the text.
    void setFormula(const std::string& formula);
    /// Shows a formula as setFormula() does, but without selecting the text.
    void showFormula(const std::string& formula);
    void setWords(FormulaWords words) { mWords = std::move(words); }

Q_SIGNALS:
    /// Gives the formula in its stored form. Its syntax and names are valid, but its types and functions are not
    /// checked yet.
    void edited(const std::string& formula);
    /// Reports what is wrong with the text typed so far. The text is empty if nothing is wrong.
    void complaintChanged(const QString& complaint);
    /// Reports what is wrong with the text when editing finishes.
    void refused(const QString& complaint);

private:
    [[nodiscard]] Result<std::string> typedFormula() const;
    void offerNames();
    void finish();

    FormulaWords mWords;
    QLineEdit* mLine;
};

} // namespace mimica
