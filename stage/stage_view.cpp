#include "stage/stage_view.h"

#include "interpreter/world_values.h"
#include "stage/keyboard.h"
#include "stage/value_text.h"

#include <QKeyEvent>
#include <QLabel>

namespace mimica {
namespace {

constexpr int valuesHeight = 32;

} // namespace

StageView::StageView(Run& run, QWidget* parent)
    : FrameView(parent), mRun(run), mValues(new QLabel(this)), mOutcome(new QLabel(this)) {
    setAccessibleName(tr("Stage"));
    setFocusPolicy(Qt::StrongFocus);
    mValues->setObjectName("shownValues");
    mValues->setTextFormat(Qt::PlainText);
    mOutcome->setObjectName("outcome");
    mOutcome->setAlignment(Qt::AlignCenter);
    mOutcome->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&mRun, &Run::changed, this, &StageView::refresh);
    connect(&mRun, &Run::restarted, this, [this] {
        if (mCamera.viewpoint == Viewpoint::First && !mRun.state().find(mCamera.subject)) {
            mCamera.subject = 0;
        }
    });
    refresh();
}

void StageView::watch(Viewpoint viewpoint, AgentId subject) {
    mCamera = {viewpoint, viewpoint == Viewpoint::First ? subject : 0};
    refresh();
    zoomToFit();
}

void StageView::refresh() {
    if (mCamera.viewpoint == Viewpoint::First && mCamera.subject == 0) {
        mCamera.subject = likelySubject(*mRun.program(), mRun.state());
    }
    mCamera.follow(mRun.state());
    // In first person the grid is what shows that the world moves.
    setGridShown(!mRun.hasBegun() || mCamera.viewpoint == Viewpoint::First);
    present(mRun.program(), StageFrame::of(*mRun.program(), mRun.state(), mCamera));
    showValues();
    showOutcome();
    placeLabels();
}

void StageView::showValues() {
    const State& state = mRun.state();
    QStringList parts;
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        if (const Variable& variable = mRun.program()->environment.variables[index]; variable.shown) {
            parts << tr("%1: %2").arg(QString::fromStdString(variable.name),
                                      valueText(worldValue(*mRun.program(), state, index)));
        }
    }
    mValues->setText(parts.join("      "));
    mValues->setVisible(!parts.isEmpty());
    if (const int top = parts.isEmpty() ? 0 : valuesHeight; top != viewportMargins().top()) {
        setViewportMargins(0, top, 0, 0);
    }
}

void StageView::showOutcome() {
    const Outcome outcome = mRun.state().outcome;
    const std::array titles{QString(), tr("The end"), tr("You win!"), tr("Game over")};
    mOutcome->setText(
        QString("<h1>%1</h1>%2").arg(titles.at(static_cast<std::size_t>(outcome)), tr("Press Play to start again")));
    mOutcome->setVisible(outcome != Outcome::Running);
}

void StageView::placeLabels() {
    mValues->setGeometry(0, 0, width(), valuesHeight);
    mOutcome->adjustSize();
    mOutcome->move(rect().center() - mOutcome->rect().center());
}

void StageView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && mRun.hasBegun()) {
        const Point seen = toStage(event->position());
        mRun.click(mCamera.viewpoint == Viewpoint::Third
                       ? seen
                       : mRun.state().space.wrapped(mCamera.position + Rotation(mCamera.rotation).apply(seen)));
    }
}

void StageView::keyPressEvent(QKeyEvent* event) {
    if (const auto key = ruleKey(*event); !key) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        mRun.pressKey(*key);
    }
}

void StageView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto key = ruleKey(*event); key && !event->isAutoRepeat()) {
        mRun.releaseKey(*key);
    }
}

void StageView::focusOutEvent(QFocusEvent* event) {
    mRun.releaseKeys();
    FrameView::focusOutEvent(event);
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
