#pragma once

#include "asmobj/visual/project/project.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace mimica {

class NumberBox;

/// Asks what a new value is called, who has it, and how it starts.
class NewValueDialog : public QDialog {
    Q_OBJECT

public:
    /// `sample` has the first name, and is a cell value or holds a character if the new value must. `holders` are those
    /// that may have it: classes, and Id::None for the world.
    NewValueDialog(const Project& project, Variable sample, const std::vector<Id>& holders, bool offersCells,
                   QWidget* parent);

    /// The class that is to have it, or Id::None for a world variable.
    [[nodiscard]] Id holder() const;
    /// It has no id yet.
    [[nodiscard]] Variable variable() const;

private:
    [[nodiscard]] bool isOnCells() const;

    Variable mSample;
    QLineEdit* mName;
    QComboBox* mHolder;
    QComboBox* mKind;
    NumberBox* mStart;
    NumberBox* mDiffusion;
    NumberBox* mEvaporation;
};

} // namespace mimica
