#include "editor/assets/pictures/canvas.h"

#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace mimica {
namespace {

constexpr int rim = 6;
constexpr int arrowRoom = 72;

/// A chequered pattern that stands for transparency in either theme, and cannot be mistaken for paint.
QBrush chequers() {
    constexpr int square = 12;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(theme::paper);
    QPainter painter(&tile);
    for (const int corner : {0, square}) {
        painter.fillRect(corner, corner, square, square, theme::paper.darker(111));
    }
    painter.end();
    return {tile};
}

} // namespace

Canvas::Canvas(PaintDocument& painting, const PictureTarget& target, QWidget* parent)
    : QWidget(parent), mPainting(painting), mGround(target.ground), mHasFront(target.use != PictureUse::Backdrop),
      mPointer(painting.page().image.rect().center()) {
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("The arrow keys move the pen. The space bar puts it down and lifts it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(380, 300);
    connect(&painting, &PaintDocument::changed, this, &Canvas::cancelStroke);
}

void Canvas::setBrush(const Brush& brush) {
    mBrush = brush;
    if (brush.tool != Brush::Tool::Move) {
        mSelection.reset();
    }
    update();
}

QRect Canvas::sheet() const {
    const QRect room = rect().adjusted(rim, rim, mHasFront ? -arrowRoom : -rim, -rim);
    QRect place({}, mPainting.page().image.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    place.moveCenter(room.center());
    return place;
}

QPoint Canvas::toImage(QPointF position) const {
    const QRect place = sheet();
    const QSize size = mPainting.page().image.size();
    return {static_cast<int>(std::floor((position.x() - place.x()) * size.width() / place.width())),
            static_cast<int>(std::floor((position.y() - place.y()) * size.height() / place.height()))};
}

void Canvas::press() {
    Q_EMIT pressed();
    const QImage& image = mPainting.page().image;
    if (mSelection && mSelection->area().contains(mPointer)) {
        mStroke = Stroke{mPointer, image, true};
    } else if (mBrush.tool != Brush::Tool::Picker) {
        mSelection.reset();
        mStroke = Stroke{mPointer, image};
        mBrush.apply(mStroke->image, mPointer, mPointer);
    } else if (image.rect().contains(mPointer) && qAlpha(image.pixel(mPointer)) > 0) {
        Q_EMIT picked(QColor(image.pixelColor(mPointer).rgb()));
    }
    if (mBrush.tool == Brush::Tool::Fill) {
        finishStroke();
    }
    update();
}

void Canvas::moveTo(QPoint pixel) {
    if (mStroke && mStroke->carries && mSelection) {
        mSelection->moveBy(pixel - mPointer);
        mStroke->image = mSelection->merged();
    } else if (mStroke && mBrush.isFreehand()) {
        mBrush.apply(mStroke->image, mPointer, pixel);
    } else if (mStroke) {
        mStroke->image = mPainting.page().image;
        mBrush.apply(mStroke->image, mStroke->start, pixel);
    }
    mPointer = pixel;
    mPointerShown = true;
    update();
}

void Canvas::finishStroke() {
    const std::optional<Stroke> stroke = std::exchange(mStroke, std::nullopt);
    if (!stroke) {
        return;
    }
    // Any change of the document drops the selection, but one that has only been moved stays.
    std::optional<PictureSelection> selection = mSelection;
    if (mBrush.tool == Brush::Tool::Move && !stroke->carries && stroke->start != mPointer &&
        !spanned(*stroke).isEmpty()) {
        selection.emplace(stroke->image, spanned(*stroke));
    }
    mPainting.paint(stroke->image);
    mSelection = std::move(selection);
    update();
}

QRect Canvas::spanned(const Stroke& stroke) const {
    return QRect::span(stroke.start, mPointer) & stroke.image.rect();
}

void Canvas::cancelStroke() {
    mStroke.reset();
    mSelection.reset();
    update();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        finishStroke();
        moveTo(toImage(event->position()));
        press();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    // A pen that the keys have put down does not follow the mouse.
    if (!mStroke || event->buttons().testFlag(Qt::LeftButton)) {
        moveTo(toImage(event->position()));
        setCursor(mSelection && mSelection->area().contains(mPointer) ? Qt::SizeAllCursor : Qt::CrossCursor);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        finishStroke();
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto way = ways.find(event->key()); way != ways.end()) {
        const QPoint to = mPointer + way->second * (event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 16);
        const QSize size = mPainting.page().image.size();
        moveTo({std::clamp(to.x(), 0, size.width() - 1), std::clamp(to.y(), 0, size.height() - 1)});
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        mStroke ? finishStroke() : press();
    } else if (event->key() == Qt::Key_Escape && (mStroke || mSelection)) {
        cancelStroke();
    } else if ((event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) && mSelection) {
        mPainting.paint(QImage(mSelection->rest()));
    } else {
        event->ignore();
    }
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    mPointerShown = false;
    update();
}

void Canvas::focusInEvent(QFocusEvent* event) {
    mPointerShown = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    finishStroke();
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect place = sheet();
    painter.fillRect(place.adjusted(-2, -2, 2, 2), theme::colour(hasFocus() ? "accent" : "edge"));
    painter.setBrushOrigin(place.topLeft());
    painter.fillRect(place, mGround.isValid() ? QBrush(mGround) : chequers());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QImage shown = mStroke ? mStroke->image : mPainting.page().image;
    if (!mStroke && mPointerShown && mBrush.tool == Brush::Tool::Text) {
        mBrush.apply(shown, mPointer, mPointer);
    }
    painter.drawImage(place, shown);
    if (mHasFront) {
        paintFrontArrow(painter);
    }
    if (mPointerShown) {
        paintPointer(painter);
    }
    if (mSelection || (mStroke && mBrush.tool == Brush::Tool::Move)) {
        paintSelection(painter);
    }
}

void Canvas::paintSelection(QPainter& painter) const {
    const double scale = 1.0 * sheet().width() / mPainting.page().image.width();
    const QRectF area = mSelection ? mSelection->area() : spanned(*mStroke);
    painter.setClipRect(sheet());
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 2), QPen(theme::ink, 2, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRect(QRectF(sheet().topLeft() + area.topLeft() * scale, area.size() * scale));
    }
}

void Canvas::paintFrontArrow(QPainter& painter) const {
    const double left = sheet().right() + 4;
    const double middle = sheet().center().y();
    marks::arrow(painter, {left + 10, middle}, {left + arrowRoom - 14, middle}, theme::amber, 9);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(theme::colour("text"));
    painter.drawText(QRectF(left, middle + 20, arrowRoom - 4, 60), Qt::AlignHCenter | Qt::TextWordWrap, tr("Front"));
}

void Canvas::paintPointer(QPainter& painter) const {
    const double scale = 1.0 * sheet().width() / mPainting.page().image.width();
    const QPointF centre = sheet().topLeft() + (QPointF(mPointer) + QPointF(0.5, 0.5)) * scale;
    const double radius = mBrush.hasWidth() ? std::max(3.0, mBrush.width * scale / 2) : 3;
    painter.setClipRect(sheet());
    painter.setBrush(Qt::NoBrush);
    // Two rings, so that one shows on any colour.
    for (const QPen& pen : {QPen(Qt::white, 3), QPen(theme::ink, 1)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
    }
}

} // namespace mimica
