#include "editor/app/window/studio_window.h"

#include "editor/app/window/analysis_tools.h"
#include "editor/app/window/classroom.h"
#include "editor/app/window/drop_zone.h"
#include "editor/app/window/expert_tools.h"
#include "editor/app/window/file_commands.h"
#include "editor/app/window/film_tools.h"
#include "editor/app/window/full_screen_play.h"
#include "editor/app/window/home_screen.h"
#include "editor/app/window/run_status.h"
#include "editor/app/window/stage_window.h"
#include "editor/app/window/studio_actions.h"
#include "editor/assets/pictures/dial_dialog.h"
#include "editor/behaviour/cards/rules_pane.h"
#include "editor/behaviour/teach/correction_pane.h"
#include "editor/behaviour/teach/teach_pane.h"
#include "editor/behaviour/why/why_pane.h"
#include "editor/core/document/locks.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/notice_bar.h"
#include "editor/core/widgets/run_actions.h"
#include "editor/hierarchy/cast/cast_pane.h"
#include "editor/hierarchy/cast/class_commands.h"
#include "editor/hierarchy/tree/hierarchy_pane.h"
#include "editor/lab/dashboard/dashboard_pane.h"
#include "editor/scene/legend_dialog.h"
#include "editor/scene/scene_editor.h"
#include "editor/scene/stage_pane.h"
#include "editor/school/help/help_menu.h"
#include "editor/school/welcome/welcome_page.h"

#include <QAction>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGuiApplication>
#include <QLabel>
#include <QPointer>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoGroup>

namespace mimica {

namespace {

/// The first character of exactly this class, or 0.
AgentId firstOf(const Program& program, const State& state, Id type) {
    const std::vector<AgentRef> all = state.agentsById();
    const auto found = std::ranges::find(all, type, [&](AgentRef agent) { return program.classes[agent.table].id; });
    return found == all.end() ? 0 : state.id(*found);
}

} // namespace

StudioWindow::StudioWindow(Workspace& workspace)
    : mWorkspace(workspace), mFiles(new FileCommands(mWorkspace, this)),
      mActions(std::make_unique<StudioActions>(*this, mWorkspace, *mFiles)), mCentre(new QStackedWidget),
      mStage(new StagePane(mWorkspace)), mHierarchy(new HierarchyPane(mWorkspace)),
      mCast(new CastPane(mWorkspace, mActions->familyTree)), mRules(new RulesPane(mWorkspace)),
      mNote(controls::label({})), mHome(new HomeScreen(*this, *mCentre, mWorkspace, *mFiles)) {
    mCentre->addWidget(mStage);
    mCentre->addWidget(mHierarchy);
    // A page that is out of sight must not keep the window from fitting a small screen.
    mCentre->setMinimumSize(360, 300);
    setCentralWidget(mCentre);
    QDockWidget* castDock = addPane(tr("Cast"), mCast, Qt::LeftDockWidgetArea);
    mRulesDock = addPane(tr("Rules"), mRules, Qt::RightDockWidgetArea);
    addDashboard();
    resizeDocks({castDock, mRulesDock}, {180, 480}, Qt::Horizontal);
    setContextMenuPolicy(Qt::NoContextMenu);
    mNote->setMinimumWidth(1);
    mNote->setIndent(8);
    statusBar()->addWidget(mNote, 1);
    statusBar()->addPermanentWidget(new RunStatus(mWorkspace.run()));
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));

    auto* notices = new NoticeBar(mCentre);
    connect(&mWorkspace, &Workspace::notice, notices, &NoticeBar::say);
    connect(mCentre, &QStackedWidget::currentChanged, notices, &QWidget::hide);
    connect(&mWorkspace, &Workspace::changed, this, &StudioWindow::showProject);
    connect(mFiles, &FileCommands::renamed, this, &StudioWindow::showProject);
    connect(&mWorkspace.document(), &Document::saved, this, &StudioWindow::showProject);
    connect(&mWorkspace.document().history(), &QUndoStack::cleanChanged, this, &StudioWindow::showProject);
    SoundPlayer& sound = mWorkspace.playback().sound();
    mActions->sound->setChecked(!sound.isMuted());
    connect(mActions->sound, &QAction::toggled, &sound, [&sound](bool on) { sound.setMuted(!on); });
    auto* drops = new DropZone(*this, mWorkspace, mStage->editor(), *mActions->lockable);
    connect(drops, &DropZone::fileWanted, this,
            [this](const QString& path) { mFiles->onceSafe([this, path] { mFiles->open(path); }); });
    connect(drops, &DropZone::stageWanted, this, &StudioWindow::showStage);
    auto* fullScreen = new FullScreenPlay(*this, *mCentre, mWorkspace);
    connect(mActions->fullScreen, &QAction::triggered, fullScreen, &FullScreenPlay::enter);
    connect(fullScreen, &FullScreenPlay::stageWanted, this, &StudioWindow::showStage);
    connect(new FilmTools(*this, *mActions->film, mWorkspace, *mFiles, *mActions->lockable), &FilmTools::viewWanted,
            this, &StudioWindow::openView);
    connect(new AnalysisTools(*this, *mActions->runMenu, mWorkspace, *mActions->lockable), &AnalysisTools::stageWanted,
            this, &StudioWindow::showStage);
    new ExpertTools(*this, mWorkspace, *mFiles);
    new Classroom(*this, mWorkspace, *mFiles, *mActions->lockable);
    HelpMenu::addTo(*this);
    connectPanes();
    showProject();
    mStage->setFocus();
}

StudioWindow::~StudioWindow() {
    // A field makes its edit when it loses the focus, which must happen while the window is still whole.
    if (QWidget* field = focusWidget()) {
        field->clearFocus();
    }
}

QDockWidget* StudioWindow::addPane(const QString& title, QWidget* pane, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setWidget(pane);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    // A child who closed a pane would not know how to get it back.
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    addDockWidget(area, dock);
    // Floated by its button, it would stay where it was, and seem to be docked over the stage's own buttons.
    connect(
        dock, &QDockWidget::topLevelChanged, dock,
        [dock](bool floats) {
            if (floats && QGuiApplication::mouseButtons() == Qt::NoButton) {
                dock->setGeometry(dock->geometry().adjusted(0, 90, 0, -90));
            }
        },
        Qt::QueuedConnection);
    return dock;
}

void StudioWindow::addDashboard() {
    mDashboardDock = addPane(tr("Dashboard"), new DashboardPane(mWorkspace), Qt::RightDockWidgetArea);
    tabifyDockWidget(mRulesDock, mDashboardDock);
    showDashboard(!mWorkspace.project().dashboard.gadgets.empty());
    connect(mActions->dashboard, &QAction::triggered, this, &StudioWindow::showDashboard);
    connect(mDashboardDock, &QDockWidget::visibilityChanged, mActions->dashboard, &QAction::setChecked);
    // Behind another tab a pane still counts as visible, and would go on drawing its charts.
    connect(mDashboardDock, &QDockWidget::visibilityChanged, mDashboardDock->widget(), &QWidget::setVisible);
    // The stage keeps its size from one tab to the other.
    QSizePolicy policy = mDashboardDock->widget()->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    mDashboardDock->widget()->setSizePolicy(policy);
    connect(&mWorkspace, &Workspace::rulesWanted, mRulesDock, &QWidget::raise);
    connect(&mWorkspace, &Workspace::cardWanted, mRulesDock, &QWidget::raise);
}

void StudioWindow::showDashboard(bool shown) {
    mDashboardDock->setVisible(shown);
    (shown ? mDashboardDock : mRulesDock)->raise();
}

void StudioWindow::connectPanes() {
    const auto firstPerson = [this] { openView({Viewpoint::First}); };
    connect(mActions->teach, &QAction::triggered, this, &StudioWindow::startTeaching);
    connect(mActions->correct, &QAction::triggered, this, &StudioWindow::startCorrecting);
    connect(mActions->firstPerson, &QAction::triggered, this, firstPerson);
    connect(mActions->thirdPerson, &QAction::triggered, this, [this] { openView({Viewpoint::Third}); });
    connect(mActions->home, &QAction::triggered, this, &StudioWindow::showWelcome);
    connect(mActions->newCharacter, &QAction::triggered, this,
            [this] { ClassCommands(mWorkspace, this).askForNew(rootClassId); });
    connect(mActions->why, &QAction::toggled, this, &StudioWindow::setAsking);
    connect(mFiles, &FileCommands::levelOpened, this, [this](const QString& path) {
        auto* dialog = new LegendDialog(mWorkspace, this);
        dialog->open();
        dialog->pickLevel(path);
    });
    connect(mHome, &HomeScreen::stageWanted, this, &StudioWindow::showStage);
    connect(mActions->run, &RunActions::stageWanted, this, [this] {
        if (mAsking == nullptr) {
            showStage();
        }
    });
    connect(mActions->familyTree, &QAction::toggled, this, [this](bool on) {
        mActions->why->setChecked(false);
        showPage(on ? static_cast<QWidget*>(mHierarchy) : mStage);
    });
    connect(&mStage->editor(), &SceneEditor::teachWanted, this, &StudioWindow::startTeaching);
    connect(&mStage->editor(), &SceneEditor::correctionWanted, this, &StudioWindow::startCorrecting);
    connect(&mStage->editor(), &SceneEditor::firstPersonWanted, this, firstPerson);
    connect(mHierarchy, &HierarchyPane::closed, this, &StudioWindow::showStage);
    connect(mHierarchy, &HierarchyPane::rulesWanted, this, [this] {
        showStage();
        mRulesDock->raise();
    });
    connect(&mWorkspace, &Workspace::opened, this, [this] {
        showStage();
        showDashboard(!mWorkspace.project().dashboard.gadgets.empty());
        mStage->editor().zoomToFit();
    });
}

void StudioWindow::showPage(QWidget* page) {
    mCentre->setCurrentWidget(page);
    page->setFocus();
}

void StudioWindow::showStage() {
    mActions->familyTree->setChecked(false);
    mActions->why->setChecked(false);
    if (mTeaching == nullptr) {
        showPage(mStage);
    }
}

void StudioWindow::showWelcome() {
    showStage();
    mHome->showWelcome();
}

bool StudioWindow::isWelcoming() const {
    return qobject_cast<WelcomePage*>(mCentre->currentWidget()) != nullptr;
}

void StudioWindow::setAsking(bool asking) {
    if (asking) {
        mWorkspace.run().pause();
        const QSignalBlocker quiet(mActions->familyTree);
        mActions->familyTree->setChecked(false);
        mAsking = new WhyPane(mWorkspace);
        connect(mAsking, &WhyPane::finished, this, &StudioWindow::showStage);
        mRules->showInstead(mAsking->answers());
        mRulesDock->raise();
        mCentre->addWidget(mAsking);
        showPage(mAsking);
    } else {
        mAsking->disconnect(this);
        std::exchange(mAsking, nullptr)->deleteLater();
        showPage(mStage);
    }
    mHome->setActivity(asking ? Lesson::Activity::Asking : Lesson::Activity::Building);
}

void StudioWindow::openView(const CameraChoice& cameraChoice) {
    auto* window = new StageWindow(mWorkspace.playback(), this);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(tr("Stage – Mimica"));
    window->watch(cameraChoice, mWorkspace.selectedAgent());
    window->show();
}

void StudioWindow::startTeaching() {
    if (mWorkspace.selectedCharacterClass() == rootClassId && mWorkspace.selectedAgent() == 0) {
        mWorkspace.tell(tr("Who is to learn? Click a character on the stage or in the Cast, then Teach."));
        return;
    }
    if (const Result<Id> open = learnerFor(mWorkspace.document(), mWorkspace.selectedCharacterClass()); !open) {
        mWorkspace.tell(describe(open.error()));
        return;
    }
    Run& run = mWorkspace.run();
    run.pause();
    showStage();
    const ProjectPtr& project = mWorkspace.document().project();
    const State stage = run.arrangement();
    const AgentId actor = mWorkspace.selectedAgent() != 0
                              ? mWorkspace.selectedAgent()
                              : firstOf(*run.program(), stage, mWorkspace.selectedCharacterClass());
    Result<Demonstration> demonstration =
        actor == 0 ? Demonstration::practice(project, mWorkspace.selectedCharacterClass(), run.state().scene)
                   : Demonstration{project, project, run.program(), stage, actor};
    if (!demonstration) {
        mWorkspace.tell(describe(demonstration.error()));
        return;
    }
    beginShowing(new TeachPane(mWorkspace, std::move(*demonstration)));
}

void StudioWindow::startCorrecting() {
    Run& run = mWorkspace.run();
    run.pause();
    if (run.state().step <= run.history().first()) {
        mWorkspace.tell(tr("Press Play first. When somebody does the wrong thing, press “No, like this”."));
        return;
    }
    showStage();
    correct(likelyMistake(mWorkspace));
}

void StudioWindow::correct(const Mistake& mistake) {
    if (mistake.actor != 0) {
        mWorkspace.selectAgent(mistake.actor);
    }
    auto* pane = new CorrectionPane(mWorkspace, mistake);
    connect(pane, &CorrectionPane::otherWanted, this, [this](Mistake other) {
        stopTeaching();
        correct(other);
    });
    beginShowing(pane);
}

void StudioWindow::beginShowing(ShowingPane* pane) {
    const bool isCorrection = qobject_cast<CorrectionPane*>(pane) != nullptr;
    const auto showProgress = [this, isCorrection](bool canKeep) {
        using enum Lesson::Activity;
        mHome->setActivity(isCorrection ? (canKeep ? Corrected : Correcting) : (canKeep ? Taught : Teaching));
    };
    connect(pane, &ShowingPane::finished, this, &StudioWindow::stopTeaching);
    connect(pane, &ShowingPane::progressed, this, showProgress);
    mRules->showInstead(pane->sidePanel());
    mRulesDock->raise();
    mCentre->addWidget(pane);
    setTeaching(pane);
    showProgress(false);
}

void StudioWindow::stopTeaching() {
    mTeaching->disconnect(this);
    mTeaching->sidePanel()->hide();
    mTeaching->deleteLater();
    setTeaching(nullptr);
    mHome->setActivity(Lesson::Activity::Building);
}

void StudioWindow::setTeaching(ShowingPane* pane) {
    mTeaching = pane;
    mActions->setLocked(pane != nullptr);
    QUndoStack& history = pane == nullptr ? mWorkspace.document().history() : pane->history();
    mActions->histories->addStack(&history);
    history.setActive();
    mCast->setLocked(pane != nullptr);
    for (QWidget* child : findChildren<QWidget*>()) {
        if (qobject_cast<StageWindow*>(child) != nullptr || qobject_cast<DialDialog*>(child) != nullptr) {
            child->setEnabled(pane == nullptr);
        }
    }
    mDashboardDock->widget()->setEnabled(pane == nullptr);
    statusBar()->setEnabled(pane == nullptr);

    showPage(pane == nullptr ? static_cast<QWidget*>(mStage) : pane);
}

void StudioWindow::showProject() {
    setWindowTitle(tr("%1[*] – Mimica").arg(mFiles->name()));
    setWindowModified(mWorkspace.document().isModified());
    mNote->setText(QString::fromStdString(mWorkspace.project().note).simplified());
}

void StudioWindow::closeEvent(QCloseEvent* event) {
    mWorkspace.run().pause();
    if (mTeaching != nullptr && mTeaching->history().canUndo()) {
        mWorkspace.tell(qobject_cast<TeachPane*>(mTeaching) != nullptr
                            ? tr("You are still teaching. Press Done to keep this rule, or Cancel.")
                            : tr("You are still correcting. Pick a rule to use, or press Cancel."));
    } else if (!mMayClose) {
        // Where there is nothing to ask, this answers at once, and the inner close() does nothing.
        mFiles->onceLeft([this] {
            mMayClose = true;
            close();
        });
    }
    event->setAccepted(mMayClose);
}

} // namespace mimica
