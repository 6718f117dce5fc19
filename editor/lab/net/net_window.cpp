#include "editor/lab/net/net_window.h"

#include "asmobj/visual/edit/net_edits.h"
#include "asmobj/xml/pnml.h"
#include "editor/core/files/files.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/history_actions.h"
#include "editor/core/widgets/notice_bar.h"
#include "editor/core/widgets/run_actions.h"
#include "editor/core/widgets/theme.h"
#include "editor/lab/net/analysis_pane.h"
#include "editor/lab/net/coverability_view.h"
#include "editor/lab/net/net_canvas.h"
#include "editor/lab/net/net_form.h"
#include "stage/views/stage_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>

namespace mimica {
namespace {

QWidget* stacked(QWidget* upper, QWidget* lower) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(upper, 1);
    column->addWidget(lower);
    return both;
}

std::vector<Id> nodesOf(const Net& net) {
    std::vector<Id> nodes;
    std::ranges::transform(net.places, std::back_inserter(nodes), &Net::Place::id);
    std::ranges::transform(net.transitions, std::back_inserter(nodes), &Net::Transition::id);
    return nodes;
}

} // namespace

NetWindow::NetWindow(Workspace& workspace, QWidget* parent)
    : QWidget(parent, Qt::Window), mWorkspace(workspace), mGame(new TokenGame(workspace, this)),
      mCanvas(new NetCanvas(workspace, *mGame)), mNotices(new NoticeBar(mCanvas)), mFired(controls::label({}, "hint")),
      mRunActions(new RunActions(workspace.run(), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Petri net – Mimica"));
    mFired->setMargin(5);
    mFired->setMinimumWidth(1);
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(stacked(mCanvas, mFired));
    halves->addWidget(makePanes());
    halves->setStretchFactor(0, 1);
    halves->setSizes({700, 440});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(halves, 1);
    connect(mCanvas, &NetCanvas::problemChanged, this, &NetWindow::say);
    connect(mGame, &TokenGame::changed, this, &NetWindow::showFired);
    connect(&workspace, &Workspace::opened, mCanvas, &NetCanvas::showAll, Qt::QueuedConnection);
    resize(QSize(1180, 690).boundedTo(screen()->availableSize()));
    showFired();
    mCanvas->setFocus();
}

void NetWindow::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!event->spontaneous()) {
        mCanvas->showAll();
    }
}

QToolBar* NetWindow::makeToolBar() {
    auto* bar = new QToolBar;
    bar->setObjectName("stageTools");
    bar->setIconSize({24, 24});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    auto* tools = new QActionGroup(this);
    using enum NetCanvas::Tool;
    for (const auto& [tool, icon, text] :
         {std::tuple(Select, "pointer", tr("Select")), std::tuple(Place, "place", tr("Place")),
          std::tuple(Transition, "transition", tr("Transition")), std::tuple(Arc, "arc", tr("Arc")),
          std::tuple(Fire, "token", tr("Fire"))}) {
        QAction* action = tools->addAction(
            bar->addAction(theme::icon(icon), text, this, [this, chosen = tool] { mCanvas->setTool(chosen); }));
        action->setCheckable(true);
        action->setChecked(tool == Select);
    }
    bar->addAction(theme::icon("delete"), tr("Delete"), mCanvas, &NetCanvas::deletePicked);
    bar->addSeparator();
    addHistoryActions(*bar, mWorkspace.document().history());
    bar->addSeparator();
    bar->addActions(mRunActions->all());
    bar->addSeparator();
    bar->addAction(theme::icon("network"), tr("Tidy Up"), this, &NetWindow::tidy);
    bar->addAction(theme::icon("zoom-fit"), tr("Show All"), mCanvas, &NetCanvas::showAll);
    bar->addSeparator();
    const QString filter = tr("Petri nets (*.pnml *.xml)");
    bar->addAction(theme::icon("open"), tr("Import…"), this, [this, filter] {
        dialogs::chooseFileToOpen(this, tr("Import a PNML file"), filter,
                                  [this](const QString& path) { importFrom(path); });
    });
    bar->addAction(theme::icon("export"), tr("Export…"), this, [this, filter] {
        dialogs::exportFile(this, tr("Export a PNML file"), filter, tr("net") + ".pnml",
                            [this] { return writePnml(mWorkspace.project().net, mWorkspace.project().title); });
    });
    return bar;
}

QWidget* NetWindow::makePanes() {
    auto* form = new NetForm(mWorkspace);
    connect(mCanvas, &NetCanvas::pickChanged, form, [this, form] { form->present(mCanvas->picked()); });
    connect(form, &NetForm::problemChanged, this, &NetWindow::say);
    auto* analyser = new NetAnalyser(*mGame);
    auto* graph = new CoverabilityView(*mGame, *analyser);
    QLabel* caption = controls::paragraph({}, "hint");
    caption->setMargin(5);
    connect(graph, &CoverabilityView::captioned, caption, &QLabel::setText);
    auto* tabs = new QTabWidget;
    tabs->setMinimumWidth(400);
    tabs->addTab(controls::scrolling(form), tr("Picked"));
    tabs->addTab(controls::scrolling(new AnalysisPane(*mGame, *analyser)), tr("Analysis"));
    tabs->addTab(stacked(graph, caption), tr("Coverability graph"));
    // This window hides the studio's own stage, and the run needs the keyboard.
    auto* stage = new StageView(mWorkspace.run());
    tabs->addTab(stage, tr("Stage"));
    connect(mRunActions, &RunActions::stageWanted, stage, [tabs, stage] {
        tabs->setCurrentWidget(stage);
        stage->setFocus();
    });
    connect(tabs, &QTabWidget::currentChanged, analyser,
            [=](int index) { analyser->setWanted(index > 0 && index != tabs->indexOf(stage)); });
    return stacked(tabs, analyser);
}

void NetWindow::say(const QString& problem) {
    problem.isEmpty() ? mNotices->hide() : mNotices->say(problem);
}

void NetWindow::showFired() {
    const QString marking = NetWords::marking(mGame->marking());
    mFired->setText(mGame->fired().empty()
                        ? marking
                        : tr("%1 after %2").arg(marking, NetWords::sequence(mGame->net(), mGame->fired())));
}

void NetWindow::importFrom(const QString& path) {
    const bool replaces = !mGame->net().isEmpty();
    const Result<void> result = readBytes(path).and_then(readPnml).and_then([this](const Net& net) {
        return mWorkspace.document().tryEdit(tr("Import Net"),
                                             [&](Project& project) { edits::replaceNet(project, net); });
    });
    if (result) {
        mCanvas->showAll();
        say(replaces ? tr("This net has taken the place of the last one. Undo brings that back.") : QString());
    } else {
        dialogs::showProblem(this, tr("That net could not be imported."), describe(result.error()));
    }
}

void NetWindow::tidy() {
    const Net net = mGame->net();
    const std::vector<Id> nodes = nodesOf(net);
    const auto indexOf = [&](Id node) {
        return static_cast<std::size_t>(std::ranges::find(nodes, node) - nodes.begin());
    };
    Diagram wanted{.nodes = std::vector<Diagram::Node>(nodes.size(), {{80, 66}}), .flow = Qt::Horizontal};
    std::ranges::transform(net.arcs, std::back_inserter(wanted.edges),
                           [&](const Net::Arc& arc) { return Diagram::Edge{indexOf(arc.from), indexOf(arc.to)}; });
    mJobs.start([wanted](const JobRunner::IsCancelled& isCancelled) { return layOut(wanted, isCancelled); },
                [this, nodes](const Diagram& drawn) {
                    const Result<void> result = mWorkspace.document().tryEdit(tr("Tidy Up"), [&](Project& project) {
                        for (std::size_t index = 0; index < nodes.size(); ++index) {
                            const QPoint centre = drawn.nodes[index].centre.toPoint();
                            project.net.moveTo(nodes[index], {1.0 * centre.x(), 1.0 * centre.y()});
                        }
                    });
                    say(result ? QString() : describe(result.error()));
                    mCanvas->showAll();
                });
}

} // namespace mimica
