#pragma once

#include "asmobj/visual/edit/scatter.h"
#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace mimica {

/// Asks how many of the class that is picked in the Cast are to be strewn over the scene.
class ScatterDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens one, or says what must be done first.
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
    QLabel* mRoomLabel;
    QLabel* mProblem;
    std::size_t mRoom = 0;
};

} // namespace mimica
