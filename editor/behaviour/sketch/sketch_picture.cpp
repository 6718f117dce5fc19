#include "editor/behaviour/sketch/sketch_picture.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/widgets/theme.h"
#include "stage/render/sprite.h"

#include <QMouseEvent>
#include <QPainter>

namespace mimica {
namespace {

/// A margin in pixels, for badges and handles on the outer cells.
constexpr int rim = 3;

} // namespace

SketchPicture::SketchPicture(Workspace& workspace, const Sketch& sketch, Side side, QWidget* parent)
    : QWidget(parent), mSurface(new SketchSurface(workspace, sketch, side, this)) {
    setAccessibleName(side == Side::Before ? tr("Before") : tr("After"));
    setToolTip(side == Side::Before ? tr("Before: click a cell that must be empty, or drop a character from the Cast")
                                    : tr("After: drag, turn or delete a character, or drop a new one from the Cast"));
    setFocusPolicy(Qt::ClickFocus);
    connect(mSurface, &SketchSurface::needsRepaint, this, qOverload<>(&QWidget::update));
    present(sketch, true);
}

void SketchPicture::present(const Sketch& sketch, bool editable) {
    mEditable = editable;
    setAcceptDrops(editable);
    setProperty("takesSwipes", editable);
    setAttribute(Qt::WA_TransparentForMouseEvents, !editable);
    mExtent = extentOf(sketch);
    const Point size = mExtent.size();
    const double scale = cellPixels / std::max({1.0 * sketch.project().grid, size.x / mostCells, size.y / mostCells});
    mToWidget = QTransform::fromTranslate(rim, rim).scale(scale, scale).translate(-mExtent.low.x, -mExtent.low.y);
    setFixedSize(qRound(size.x * scale) + 2 * rim, qRound(size.y * scale) + 2 * rim);
    // Things may be dragged far outside the picture, which then grows to hold them.
    mSurface->setViewport(1 / scale, mExtent.grown(Point{rim, rim} * (1 / scale)),
                          Box::around({}, Point{1, 1} * limits::distance));
    mSurface->setSketch(sketch);
}

QPoint SketchPicture::fromStage(Point offset) const {
    return mToWidget.map(toQt(offset)).toPoint();
}

Point SketchPicture::toStage(QPointF position) const {
    return fromQt(mToWidget.inverted().map(position));
}

void SketchPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF ground = mToWidget.mapRect(toQt(mExtent));
    painter.fillRect(ground, mEditable ? theme::paper : QColor(0xea, 0xec, 0xf6));
    painter.setPen(QColor(0xdf, 0xe2, 0xf0));
    if (const double cell = mSurface->sketch().project().grid * mToWidget.m11(); cell >= 4) {
        for (int line = 0; line * cell <= ground.width() + 0.5; ++line) {
            painter.drawLine(QLineF(rim + line * cell, ground.top(), rim + line * cell, ground.bottom()));
        }
        for (int line = 0; line * cell <= ground.height() + 0.5; ++line) {
            painter.drawLine(QLineF(ground.left(), rim + line * cell, ground.right(), rim + line * cell));
        }
    }
    painter.setTransform(mToWidget);
    mSurface->paint(painter, mEditable);
}

void SketchPicture::mousePressEvent(QMouseEvent* event) {
    mSurface->press(toStage(event->position()), *event);
}

void SketchPicture::mouseMoveEvent(QMouseEvent* event) {
    mSurface->move(toStage(event->position()), *event);
}

void SketchPicture::mouseReleaseEvent(QMouseEvent* /*event*/) {
    mSurface->release();
}

void SketchPicture::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(mSurface->pressKey(*event));
}

void SketchPicture::focusOutEvent(QFocusEvent* event) {
    if (event->reason() == Qt::MouseFocusReason || event->reason() == Qt::OtherFocusReason) {
        mSurface->select(std::nullopt);
    }
}

void SketchPicture::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedClass(*event->mimeData(), mSurface->sketch().project()) != Id::None);
}

void SketchPicture::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    mSurface->drop(draggedClass(*event->mimeData(), mSurface->sketch().project()), toStage(event->position()));
}

} // namespace mimica
