#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QToolBar;

namespace mimica {

class NetCanvas;
class NoticeBar;
class RunActions;
class TokenGame;

/// The window for the project's Petri net: its drawing, a form for the picked part, its analysis and its coverability
/// graph.
class NetWindow : public QWidget {
    Q_OBJECT

public:
    NetWindow(Workspace& workspace, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QToolBar* makeToolBar();
    [[nodiscard]] QWidget* makePanes();
    void say(const QString& problem);
    void importFrom(const QString& path);
    void tidy();
    void showFired();

    Workspace& mWorkspace;
    TokenGame* mGame;
    NetCanvas* mCanvas;
    NoticeBar* mNotices;
    QLabel* mFired;
    RunActions* mRunActions;
    JobRunner mJobs{this};
};

} // namespace mimica
