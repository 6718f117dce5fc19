#include "editor/behaviour/teach/teach_view.h"

#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/core/fields/choices.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QMouseEvent>

namespace mimica {

namespace {

/// The smallest size of a cell, in screen pixels. A smaller character would be hidden by its own handles.
constexpr double smallestCell = 44;

} // namespace

TeachView::TeachView(Workspace& workspace, const Demonstration& demonstration, QWidget* parent)
    : FrameView(parent), mDemonstration(demonstration), mOrigin(demonstration.origin()),
      mEverybody(StageFrame::of(*demonstration.program, demonstration.state)),
      mSurface(new SketchSurface(workspace, demonstration.blankSketch(), Side::Both, this,
                                 [this](Point offset) { return bystandersAt(offset); })) {
    setAccessibleName(tr("Teaching stage"));
    setAccessibleDescription(tr("Arrow keys move, R turns, Delete removes, and Enter is Done."));
    setAcceptDrops(true);
    mSurface->select(Id::None);
    connect(mSurface, &SketchSurface::changed, this, &TeachView::showBystanders);
    connect(mSurface, &SketchSurface::needsRepaint, viewport(), qOverload<>(&QWidget::update));
    mReplay.setSingleShot(true);
    connect(&mReplay, &QTimer::timeout, this, &TeachView::advanceReplay);
    showBystanders();
}

void TeachView::replay(Trial trial) {
    present(trial.program, StageFrame::of(*trial.program, trial.before));
    mTrial = std::move(trial);
    mStepsShown = 0;
    mReplay.start(std::chrono::milliseconds(700));
}

void TeachView::advanceReplay() {
    if (mTrial && mStepsShown <= mTrial->laterStates.size()) {
        const State& state = mStepsShown == 0 ? mTrial->after : mTrial->laterStates[mStepsShown - 1];
        present(mTrial->program, StageFrame::of(*mTrial->program, state));
        mReplay.start(std::chrono::milliseconds(mStepsShown++ == mTrial->laterStates.size() ? 1300 : 100));
    } else {
        showBystanders();
    }
}

void TeachView::showBystanders() {
    mTrial.reset();
    mReplay.stop();
    StageFrame rest = mEverybody;
    for (const Table& table : rest.state.tables) {
        std::ranges::copy_if(table.ids(), std::inserter(rest.hidden, rest.hidden.end()), [this](AgentId id) {
            return id == mDemonstration.actor || mSurface->areaOf(id) != Id::None;
        });
    }
    present(mDemonstration.program, std::move(rest));
}

std::vector<SelectableFigure> TeachView::bystandersAt(Point offset) const {
    std::vector<SelectableFigure> found;
    for (const StageFrame::Character& one : mEverybody.allAt(mOrigin + offset)) {
        if (one.id != mDemonstration.actor) {
            found.insert(found.begin(), mDemonstration.bystander(one.id));
        }
    }
    return found;
}

void TeachView::updateViewport() {
    mSurface->setViewport(1 / transform().m11(), {offsetAt({}), offsetAt(viewport()->rect().bottomRight())},
                          {mEverybody.ground.low - mOrigin, mEverybody.ground.high - mOrigin});
}

void TeachView::drawForeground(QPainter* painter, const QRectF& rect) {
    if (mTrial) {
        return;
    }
    QColor veil = mEverybody.background.lightness() > 128 ? QColor(0xd5, 0xd3, 0xea) : QColor(0x3a, 0x38, 0x58);
    veil.setAlpha(135);
    painter->fillRect(rect, veil);
    painter->translate(toQt(mOrigin));
    updateViewport();
    if (mMistake != Point{}) {
        marks::arrow(*painter, {}, mMistake, theme::red, 3);
        marks::badge(*painter, mMistake, true);
    }
    mSurface->paint(*painter, true);
}

void TeachView::resizeEvent(QResizeEvent* event) {
    FrameView::resizeEvent(event);
    if (const double cell = transform().m11() * mEverybody.space.grid; cell < smallestCell - 0.5) {
        zoomBy(smallestCell / cell);
    }
    centerOn(toQt(mOrigin));
}

void TeachView::mousePressEvent(QMouseEvent* event) {
    if (mTrial) {
        showBystanders();
        return;
    }
    updateViewport();
    mSurface->press(offsetAt(event->position()), *event);
}

void TeachView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void TeachView::mouseMoveEvent(QMouseEvent* event) {
    mSurface->move(offsetAt(event->position()), *event);
}

void TeachView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    mSurface->release();
}

void TeachView::keyPressEvent(QKeyEvent* event) {
    if (!mSurface->pressKey(*event)) {
        FrameView::keyPressEvent(event);
    }
}

void TeachView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedClass(*event->mimeData(), *mDemonstration.project) != Id::None);
}

void TeachView::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(mEverybody.ground.contains(toStage(event->position())));
}

void TeachView::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    mSurface->drop(draggedClass(*event->mimeData(), *mDemonstration.project), offsetAt(event->position()));
    setFocus();
}

} // namespace mimica
