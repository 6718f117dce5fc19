#pragma once

#include "editor/lab/dashboard/gadget_edits.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace mimica {

class NumberBox;

/// Edits a gadget's title, a slider's range, and what a button does.
class GadgetForm : public QDialog {
    Q_OBJECT

public:
    /// `usualTitle` is what the gadget is called without one of its own.
    GadgetForm(GadgetEdits edits, const QString& usualTitle, bool setsNumber, QWidget* parent);

    void accept() override;

private:
    GadgetEdits mEdits;
    QLineEdit* mTitle;
    /// These five fields are null unless the gadget's kind needs them.
    NumberBox* mLow = nullptr;
    NumberBox* mHigh = nullptr;
    NumberBox* mStep = nullptr;
    QComboBox* mPress = nullptr;
    NumberBox* mAmount = nullptr;
    QLabel* mProblem;
};

} // namespace mimica
