#pragma once

#include "asmobj/visual/edit/scatter.h"
#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace mimica {

class RegionField;

/// Scatters characters of the class that is picked in the Cast over the scene, after asking how many.
class ScatterDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens the dialog, or asks the user to pick a class first.
    static void offer(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    ScatterDialog(Workspace& workspace, QWidget* parent);

    [[nodiscard]] Scatter wish() const;
    void showRoom();

    Workspace& mWorkspace;
    Id mType;
    QSpinBox* mCount;
    QComboBox* mFacing;
    QCheckBox* mShares;
    RegionField* mRegion;
    QLabel* mRoomLabel;
    QLabel* mProblem;
    std::size_t mRoom = 0;
};

} // namespace mimica
