#include "editor/app/window/stage_window.h"

#include "editor/app/window/run_status.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/crowd_words.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/notice_bar.h"
#include "editor/core/widgets/run_actions.h"
#include "editor/core/widgets/theme.h"
#include "editor/film/export/camera_list.h"
#include "editor/lab/dashboard/gadget_tools.h"
#include "interpreter/analysis/sensitivity.h"
#include "stage/dashboard/dashboard_view.h"
#include "stage/views/keyboard.h"
#include "stage/views/stage_view.h"

#include <QDockWidget>
#include <QLabel>
#include <QMouseEvent>
#include <QStatusBar>
#include <QToolBar>

namespace mimica {

StageWindow::StageWindow(Playback& playback, QWidget* parent)
    : QMainWindow(parent), mPlayback(playback), mView(new StageView(mRun)), mNotices(new NoticeBar(mView)),
      mFirstPerson(new QAction(theme::icon("first-person"), tr("First person"), this)),
      mThroughEyes(new QAction(theme::icon("camera"), tr("In 3D"), this)), mCameraChoice(new CameraList) {
    Run& run = playback.run();
    setCentralWidget(mView);
    mView->viewport()->installEventFilter(this);
    Preferences::followSmoothness(mView, [this](bool smooth) { mView->setSmooth(smooth); });
    mFirstPerson->setCheckable(true);
    mFirstPerson->setToolTip(tr("See the world as one character does. Click another to change places."));
    connect(mFirstPerson, &QAction::triggered, this,
            [this](bool on) { watch(on ? Viewpoint::First : Viewpoint::Third); });

    mThroughEyes->setCheckable(true);
    mThroughEyes->setToolTip(tr("Look through the character’s eyes"));
    connect(mThroughEyes, &QAction::triggered, this,
            [this](bool on) { watch({.preset = Viewpoint::First, .isThroughEyes = on}, mView->subject()); });
    auto* actions = new RunActions(run, this);
    connect(actions, &RunActions::stageWanted, mView, qOverload<>(&QWidget::setFocus));
    QToolBar* bar = addToolBar(tr("Run"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(actions->all());
    bar->widgetForAction(actions->all().front())->setMinimumWidth(84);
    bar->addSeparator();
    bar->addAction(mFirstPerson);
    const auto offerCameras = [this, list = bar->addWidget(mCameraChoice)] {
        mCameraChoice->offer(*mRun.program());
        list->setVisible(mCameraChoice->hasCameras());
        mFirstPerson->setVisible(!mCameraChoice->hasCameras());
    };
    bar->addAction(mThroughEyes);
    offerCameras();
    connect(&run, &Run::changed, this, offerCameras);
    connect(mCameraChoice, &QComboBox::activated, this, [this] {
        watch(mCameraChoice->cameraChoice());
        mView->setFocus();
    });
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->addPermanentWidget(new RunStatus(run));

    connect(&run, &Run::failed, mNotices, [this](const Diagnostic& cause) { mNotices->say(describe(cause)); });
    CrowdWords::follow(
        run, *mNotices, [](const Rule& firing) { return QString::fromStdString(firing.label); },
        [this](const QString& words) { mNotices->say(words); });
    resize(680, 640);
    mView->setFocus();
}

void StageWindow::watch(const CameraChoice& cameraChoice, AgentId subject) {
    mFirstPerson->setChecked(cameraChoice.preset == Viewpoint::First);
    mThroughEyes->setChecked(cameraChoice.isThroughEyes);
    mCameraChoice->choose({cameraChoice.preset, cameraChoice.camera});
    mView->watch(cameraChoice, subject);
}

void StageWindow::addDashboard() {
    constexpr int boardWidth = 460;
    auto* dock = new QDockWidget;
    dock->setWidget(
        new DashboardView(mRun, [this](GadgetView& view) { GadgetTools::equipForPlaying(view, mPlayback); }));
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setTitleBarWidget(new QWidget);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    resize(width() + boardWidth, height());
    resizeDocks({dock}, {boardWidth}, Qt::Horizontal);
}

void StageWindow::begin(const QString& note) {
    if (!mRun.program()->environment.dashboard.gadgets.empty()) {
        addDashboard();
    }
    QStringList keys;
    const std::bitset<keyCount> tested = Sensitivity(*mRun.program()).keys();
    for (std::size_t key = 0; key < keyCount; ++key) {
        keys << (tested.test(key) ? QStringList(Sentences::key(std::string(keyNames[key]))) : QStringList());
    }
    const QString help =
        note.isEmpty() && !keys.isEmpty() ? tr("The keys: %1.").arg(keys.join(", ")) : note.simplified();
    QLabel* label = controls::paragraph(help);
    label->setIndent(8);
    // Without a limit, the window would reserve the height that the label needs at its narrowest.
    label->setMaximumHeight(4 * label->fontMetrics().lineSpacing());
    statusBar()->addWidget(label, 1);
    // A game that takes clicks starts at once, or its Start button would not work.
    if (usesKeyboard(*mRun.program()) && !mRun.hasBegun() && !Sensitivity(*mRun.program()).readsClicks()) {
        label->setText(tr("Press a key to start.") + ' ' + help);
        mView->installEventFilter(this);
        connect(&mRun, &Run::stepped, label, [label, help] { label->setText(help); }, Qt::SingleShotConnection);
    } else {
        mRun.play();
    }
}

bool StageWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress && !mRun.hasBegun() && ruleKey(*static_cast<QKeyEvent*>(event))) {
        mRun.play();
    }
    if (event->type() == QEvent::MouseButtonPress && mFirstPerson->isChecked() && !mThroughEyes->isChecked()) {
        const QPointF position = static_cast<QMouseEvent*>(event)->position();
        // Ignore scenery, since that is what a click usually hits when it is only meant to focus the window.
        const std::optional<StageFrame::Character> hit = mView->frame().at(mView->toStage(position));
        if (hit && hit->acts) {
            watch(Viewpoint::First, hit->id);
        }
    }
    return false;
}

} // namespace mimica
