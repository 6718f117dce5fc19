#include "editor/app/window/game_window.h"

#include "editor/app/window/run_status.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "stage/platform/host.h"
#include "stage/views/touch_input.h"

#include <QDockWidget>
#include <QLabel>
#include <QLayout>
#include <QToolBar>

namespace mimica {

GameWindow::GameWindow(Playback& playback, const QString& title)
    : StageWindow(playback), mRunBar(findChild<QToolBar*>()), mTitleBar(new QToolBar(tr("Game"))) {
    TouchInput::install();
    setWindowTitle(title);
    // The parts make way when the window gets narrow, so they must not keep it from that.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    QLabel* heading = controls::label(title.simplified(), "heading");
    heading->setContentsMargins(8, 0, 8, 0);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    heading->setMinimumWidth(1);
    mTitleBar->setMovable(false);
    mTitleBar->addWidget(heading);
    QAction* sound = mTitleBar->addAction(theme::icon("sound"), tr("Sound"));
    sound->setCheckable(true);
    sound->setChecked(true);
    connect(sound, &QAction::toggled, this, [&playback](bool on) { playback.sound().setMuted(!on); });
    addButton("full-screen", tr("Full screen"), [this] { platform::toggleFullScreen(*this); });
    insertToolBar(mRunBar, mTitleBar);
}

void GameWindow::addButton(const QString& icon, const QString& text, const std::function<void()>& onClick) {
    mTitleBar->addAction(theme::icon(icon), text, this, onClick);
}

void GameWindow::resizeEvent(QResizeEvent* event) {
    StageWindow::resizeEvent(event);
    const bool isNarrow = width() < 640;
    const bool isWide = width() >= 1100;
    const bool isLow = height() < 480;
    const Qt::ToolButtonStyle style =
        isNarrow || (isLow && !isWide) ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon;
    mTitleBar->setToolButtonStyle(style);
    mRunBar->setToolButtonStyle(style);
    // A long title must leave room for the buttons.
    mTitleBar->findChild<QLabel*>()->setMaximumWidth(isNarrow ? width() - 210 : width() / 5);
    if (const bool needsTwoRows = isNarrow || !(isWide || isLow); needsTwoRows != toolBarBreak(mRunBar)) {
        needsTwoRows ? insertToolBarBreak(mRunBar) : removeToolBarBreak(mRunBar);
    }
    findChild<RunStatus*>()->setVisible(!isNarrow && !isLow);
    const Qt::DockWidgetArea area = isNarrow ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
    if (auto* dashboard = findChild<QDockWidget*>(); dashboard != nullptr && dockWidgetArea(dashboard) != area) {
        addDockWidget(area, dashboard);
        resizeDocks({dashboard}, {(isNarrow ? height() : width()) * 2 / 5}, isNarrow ? Qt::Vertical : Qt::Horizontal);
    }
}

} // namespace mimica
