#pragma once

#include "editor/behaviour/teach/demonstration.h"
#include "editor/behaviour/teach/sketch_history.h"
#include "editor/core/workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace mimica {

class Draft;
class DraftCard;
class TeachView;

/// One demonstration, from Teach to Done or Cancel. Nothing outside it changes until Done.
class TeachPane : public QWidget {
    Q_OBJECT

public:
    TeachPane(Workspace& workspace, Demonstration demonstration, QWidget* parent = nullptr);
    ~TeachPane() override;

    /// The card of the new rule, for the rules pane to show. It is deleted with this pane.
    [[nodiscard]] QWidget* draftCard() const;
    [[nodiscard]] QUndoStack& history() const { return *mHistory; }

Q_SIGNALS:
    void finished();
    void progressed(bool hasAction);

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
