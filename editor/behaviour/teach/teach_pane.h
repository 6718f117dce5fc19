#pragma once

#include "editor/behaviour/teach/demonstration.h"
#include "editor/behaviour/teach/showing_pane.h"
#include "editor/behaviour/teach/sketch_history.h"
#include "editor/core/workspace/workspace.h"

#include <QPointer>

class QLabel;
class QPushButton;

namespace mimica {

class Draft;
class DraftCard;
class TeachView;

/// One demonstration, from Teach to Done or Cancel.
class TeachPane : public ShowingPane {
    Q_OBJECT

public:
    TeachPane(Workspace& workspace, Demonstration demonstration, QWidget* parent = nullptr);
    ~TeachPane() override;

    /// The card of the new rule.
    [[nodiscard]] QWidget* sidePanel() const override;
    [[nodiscard]] QUndoStack& history() const override { return *mHistory; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* makeBanner();
    void refresh();
    void tryIt();
    void keep();
    void cancel();

    Workspace& mWorkspace;
    Demonstration mDemonstration;
    TeachView* mView;
    QPointer<DraftCard> mDraft;
    SketchHistory* mHistory = nullptr;
    Draft* mPendingEdit = nullptr;
    QLabel* mTitle;
    QLabel* mHint;
    QPushButton* mTry;
    QPushButton* mDone;
};

} // namespace mimica
