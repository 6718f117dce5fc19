#include "stage/views/stage_view.h"

#include "interpreter/analysis/sensitivity.h"
#include "stage/platform/host.h"
#include "stage/render/value_text.h"
#include "stage/views/key_pad.h"
#include "stage/views/question_box.h"
#include "stage/views/values_strip.h"

#include <QKeyEvent>
#include <QLabel>

namespace mimica {

StageView::StageView(Run& run, QWidget* parent)
    : FrameView(parent), mRun(run), mInterpolator(run, this), mValues(new ValuesStrip(this)),
      mOutcome(new QLabel(this)), mKeyPad(new KeyPad(*this)), mQuestion(new QuestionBox(run, *this)) {
    setAccessibleName(tr("Stage"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    mOutcome->setObjectName("outcome");
    mOutcome->setAlignment(Qt::AlignCenter);
    mOutcome->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&mInterpolator, &StateInterpolator::changed, this, &StageView::refresh);
    connect(&mRun, &Run::restarted, this, [this] {
        mReported.reset();
        if (mCamera.viewpoint == Viewpoint::First && !mRun.state().find(mCamera.subject)) {
            mCamera.subject = 0;
        }
    });
    refresh();
}

void StageView::showArrangement() {
    mArranges = true;
    refresh();
}

void StageView::watch(const CameraChoice& cameraChoice, AgentId subject) {
    const Viewpoint viewpoint = cameraChoice.preset.value_or(Viewpoint::Third);
    mCameraChoice = cameraChoice;
    mCamera = {viewpoint, viewpoint == Viewpoint::First ? subject : 0};
    refresh();
    zoomToFit();
}

void StageView::refresh() {
    if (mCamera.viewpoint == Viewpoint::First && mCamera.subject == 0) {
        mCamera.subject = likelySubject(*mRun.program(), mRun.state());
    }
    const Program& program = *mRun.program();
    const bool arranges = mArranges && !mRun.hasBegun();
    const State state = arranges ? mRun.arrangement() : mInterpolator.state();
    std::vector<Camera> cameras = arranges || mCameraChoice.preset
                                      ? std::vector<Camera>()
                                      : mTracker.camerasFor(program, state, mCameraChoice.camera);
    mCamera.follow(state);
    if (mCameraChoice.isThroughEyes) {
        cameras = {eyesOf(mCamera, state.space.grid)};
    }
    // In first person the grid is what shows that the world moves.
    setGridShown(!mRun.hasBegun() || mCamera.viewpoint == Viewpoint::First);
    present(mRun.program(), StageFrame::of(program, arranges ? state : withoutCameras(program, state), mCamera),
            std::move(cameras));
    showOutcome();
    showKeys();
    mQuestion->refresh();
    reportPointer();
    placeLabels();
}

int StageView::showValues() {
    QStringList values = shownValues(*mRun.program(), mRun.state());
    if (const std::vector<NamedScene>& scenes = mRun.program()->environment.scenes; scenes.size() > 1) {
        values << tr("Scene: %1").arg(QString::fromStdString(scenes[mRun.state().scene].name));
    }
    return mValues->present(values);
}

void StageView::showKeys() {
    if (mKeyed.lock() != mRun.program()) {
        mKeyed = mRun.program();
        mKeyPad->setKeys(platform::hasTouchScreen() ? Sensitivity(*mRun.program()).keys() : KeyPad::Keys());
    }
}

void StageView::showOutcome() {
    const Outcome outcome = mRun.state().outcome;
    const QString ending = QString::fromStdString(mRun.state().ending);
    const std::array titles{QString(), tr("The end"), tr("You win!"), tr("Game over")};
    mOutcome->setText(QString("<h1>%1</h1>%2%3")
                          .arg(titles.at(static_cast<std::size_t>(outcome)),
                               ending.isEmpty() ? QString() : "<h2>" + ending.toHtmlEscaped() + "</h2>",
                               tr("Press Play to start again")));
    mOutcome->setWordWrap(ending.size() > 30);
    mOutcome->setVisible(outcome != Outcome::Running);
}

void StageView::placeLabels() {
    // A question has room of its own under the stage, so that it hides nobody.
    constexpr int gap = 6;
    const int keysHeight = mKeyPad->sizeHint().height();
    const int questionWidth = std::min(width() - 2 * gap, 520);
    const int questionHeight = mQuestion->heightForWidth(questionWidth);
    const int below = keysHeight + (mQuestion->isHidden() ? 0 : questionHeight + 2 * gap);
    if (const QMargins margins(0, showValues(), 0, below); margins != viewportMargins()) {
        setViewportMargins(margins);
    }
    mKeyPad->setGeometry(0, height() - keysHeight, width(), keysHeight);
    mQuestion->setGeometry((width() - questionWidth) / 2, height() - below + gap, questionWidth, questionHeight);
    mOutcome->adjustSize();
    mOutcome->move(rect().center() - mOutcome->rect().center());
}

void StageView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Point> place = placeAt(event->position());
        place && event->button() == Qt::LeftButton && mRun.hasBegun()) {
        // A question holds the game up, and clicks must not pile up behind it.
        if (mRun.question() == nullptr) {
            mRun.player().click(*place, mRun.program()->usesPointer);
        }
    }
}

bool StageView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress ||
        event->type() == QEvent::MouseButtonRelease) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        mPointer = mouse.position();
        reportPointer();
        if (event->type() == QEvent::MouseButtonRelease && mouse.button() == Qt::LeftButton) {
            mRun.player().letGo();
        }
    } else if (event->type() == QEvent::Leave) {
        mPointer.reset();
    }
    return FrameView::viewportEvent(event);
}

void StageView::reportPointer() {
    const std::optional<Point> place =
        mPointer && mRun.program()->usesPointer && mRun.hasBegun() ? placeAt(*mPointer) : std::nullopt;
    // Whole pixels keep a recorded run short.
    if (const std::optional<Point> pixel =
            place ? std::optional(Point{std::round(place->x), std::round(place->y)}) : std::nullopt;
        std::exchange(mReported, pixel) != pixel && pixel) {
        mRun.player().movePointer(*pixel);
    }
}

void StageView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(mKeyboard.press(*event));
}

void StageView::keyReleaseEvent(QKeyEvent* event) {
    mKeyboard.release(*event);
}

void StageView::resizeEvent(QResizeEvent* event) {
    FrameView::resizeEvent(event);
    placeLabels();
}

void StageView::showEvent(QShowEvent* event) {
    FrameView::showEvent(event);
    placeLabels();
}

} // namespace mimica
