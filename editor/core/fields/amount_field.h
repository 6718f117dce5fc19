#pragma once

#include "editor/core/text/formula_words.h"

#include <QWidget>

#include <functional>

class QToolButton;

namespace mimica {

class FormulaField;
class NumberBox;

/// Lets a random range, a value or a formula take the place of a plain field. All three are stored as formulas.
class AmountField : public QWidget {
    Q_OBJECT

public:
    /// `current` gives what the plain field holds, from which a new range or formula starts.
    AmountField(QWidget* plain, std::function<Value()> current, QWidget* parent = nullptr);

    /// An empty formula shows the plain field.
    void present(const std::string& formula, FormulaWords words);
    /// Leaves only values and formulas to choose from.
    void hidePlain();
    /// Makes a new range reach as far below zero as above, as suits a turn.
    void centreRanges() { mCentresRanges = true; }

Q_SIGNALS:
    /// Gives the formula in its stored form, or an empty one for a return to the plain field.
    void edited(const std::string& formula);
    /// See FormulaField.
    void complaintChanged(const QString& complaint);
    void refused(const QString& complaint);

private:
    void offerSources();
    void choose(const std::string& formula);
    [[nodiscard]] FormulaWords::Range firstRange() const;

    QWidget* mPlain;
    std::function<Value()> mCurrent;
    QWidget* mRange;
    NumberBox* mLow;
    NumberBox* mHigh;
    FormulaField* mFormula;
    QToolButton* mSources;
    FormulaWords mWords;
    /// The stored formula, and how it was last shown, so that a refresh does not overwrite what is being corrected.
    std::string mStored;
    QString mShown;
    bool mHasPlain = true;
    bool mCentresRanges = false;
};

} // namespace mimica
