#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace mimica {

class CueField;
class RowList;

/// Edits when the characters of a class are on the stage, and which of their values change by themselves.
class AnimateDialog : public QDialog {
    Q_OBJECT

public:
    AnimateDialog(Workspace& workspace, Id type, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] QLayout* makeLifetime();
    [[nodiscard]] QWidget* newRow() const;
    void applyTo(Project& project) const;

    Workspace& mWorkspace;
    Id mType;
    CueField* mAppears;
    QComboBox* mDelay;
    CueField* mLeaves;
    QCheckBox* mLasts;
    QCheckBox* mLeavesAtEdge;
    QComboBox* mStance;
    RowList* mRows;
    QLabel* mProblem;
};

} // namespace mimica
