#include "editor/film/timeline/timeline_window.h"

#include "editor/core/fields/choices.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/history_actions.h"
#include "editor/core/widgets/notice_bar.h"
#include "editor/core/widgets/theme.h"
#include "editor/film/timeline/part_form.h"
#include "editor/film/timeline/record_dialog.h"
#include "editor/film/timeline/ruler.h"
#include "editor/film/timeline/timeline_player.h"
#include "editor/film/timeline/timeline_preview.h"
#include "editor/film/timeline/track_lanes.h"
#include "editor/film/timeline/track_tools.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>

namespace mimica {

TimelineWindow::TimelineWindow(Workspace& workspace, QWidget* parent)
    : QWidget(parent, Qt::Window), mTimelineState(new TimelineState(workspace, this)),
      mPlayer(new TimelinePlayer(*mTimelineState)), mLanes(new TrackLanes(*mTimelineState)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Timeline – Mimica"));
    auto* tools = new TrackTools(*mTimelineState);
    connect(tools, &TrackTools::playWanted, this, [this] { mPlayer->play(mTimelineState->operands()); });
    auto* lower = new QWidget;
    auto* lanes = new QVBoxLayout(lower);
    lanes->setContentsMargins({});
    lanes->setSpacing(0);
    lanes->addWidget(tools);
    lanes->addWidget(mLanes, 1);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(mPlayer);
    halves->addWidget(lower);
    halves->setSizes({330, 330});
    QScrollArea* form = controls::scrolling(new PartForm(*mTimelineState));
    form->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form->setFixedWidth(330);
    auto* columns = new QHBoxLayout;
    columns->setContentsMargins(8, 8, 0, 8);
    columns->addWidget(halves, 1);
    columns->addWidget(form);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addLayout(columns, 1);

    auto* notices = new NoticeBar(&mPlayer->preview());
    connect(mTimelineState, &TimelineState::problemChanged, notices,
            [notices](const QString& problem) { problem.isEmpty() ? notices->hide() : notices->say(problem); });
    resize(QSize(1280, 700).boundedTo(screen()->availableSize()));
    mLanes->setFocus();
}

QToolBar* TimelineWindow::makeToolBar() {
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(theme::icon("record"), tr("Record a Run…"), this,
                   [this] { (new RecordDialog(*mTimelineState, this))->open(); });
    QAction* adding = bar->addAction(theme::icon("add"), tr("Add a Character"));
    connect(adding, &QAction::triggered, this, [this, button = bar->widgetForAction(adding)] {
        QMenu* menu = controls::menu(this);
        addClasses(*menu, mTimelineState->project(),
                   [this](Id type) { mPlayer->preview().addCharacter(type, std::nullopt); });
        if (menu->isEmpty()) {
            menu->addAction(tr("First make a character in the Cast."))->setEnabled(false);
        }
        controls::popUpBelow(menu, button);
    });
    bar->addSeparator();
    addHistoryActions(*bar, mTimelineState->workspace().document().history());
    bar->addSeparator();
    bar->addAction(theme::icon("zoom-in"), tr("Closer"), this, [this] { mLanes->ruler().zoomBy(2); });
    bar->addAction(theme::icon("zoom-out"), tr("Wider"), this, [this] { mLanes->ruler().zoomBy(0.5); });
    bar->addSeparator();
    bar->addAction(theme::icon("export"), tr("Export a Film…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                   &TimelineWindow::exportWanted);
    return bar;
}

} // namespace mimica
