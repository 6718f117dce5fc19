#include "editor/app/window/full_screen_play.h"

#include "editor/app/window/stage_window.h"
#include "editor/core/widgets/theme.h"
#include "stage/views/stage_view.h"

#include <QMenuBar>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace mimica {

FullScreenPlay::FullScreenPlay(QMainWindow& window, QStackedWidget& centre, Workspace& workspace)
    : QObject(&window), mWindow(window), mCentre(centre), mWorkspace(workspace) {
    connect(&centre, &QStackedWidget::currentChanged, this, [this] {
        if (mPage != nullptr && mCentre.currentWidget() != mPage) {
            leave();
        }
    });
}

void FullScreenPlay::enter() {
    if (mPage != nullptr) {
        return;
    }
    Q_EMIT stageWanted();
    mPanes.hideIn(mWindow);
    mPanes.hide(*mWindow.menuBar());
    auto* page = new StageWindow(mWorkspace.playback());
    page->setWindowFlags(Qt::Widget);
    page->statusBar()->setSizeGripEnabled(false);
    auto* back = new QAction(theme::icon("close"), tr("Back to the studio (Esc)"), page);
    back->setShortcuts({Qt::Key_Escape, Qt::Key_F11});
    connect(back, &QAction::triggered, this, &FullScreenPlay::stageWanted);
    auto* bar = page->findChild<QToolBar*>();
    bar->addSeparator();
    bar->addAction(back);
    mCentre.setCurrentIndex(mCentre.addWidget(page));
    mPage = page;
    page->begin(QString::fromStdString(mWorkspace.project().note));
    page->findChild<StageView*>()->setFocus();
    mScreen = std::make_unique<platform::FullScreen>(mWindow, [this] { Q_EMIT stageWanted(); });
}

void FullScreenPlay::leave() {
    mWorkspace.run().pause();
    std::exchange(mPage, nullptr)->deleteLater();
    mScreen.reset();
    mPanes.restore();
}

} // namespace mimica
