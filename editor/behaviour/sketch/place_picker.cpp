#include "editor/behaviour/sketch/place_picker.h"

#include "editor/core/widgets/marks.h"
#include "interpreter/start.h"

#include <QMouseEvent>
#include <QPainter>

namespace mimica {

PlacePicker::PlacePicker(ProgramPtr program, QWidget* parent) : QWidget(parent), mProgram(std::move(program)) {
    setFixedSize(340, 240);
    setCursor(Qt::CrossCursor);
}

void PlacePicker::present(std::size_t scene, const Box& place, bool isArea) {
    if (std::exchange(mScene, scene) != scene) {
        // A scene that cannot start is shown without its characters.
        const NamedScene& setting = mProgram->environment.scenes.at(scene);
        State empty =
            emptyState(*mProgram, {1.0 * mProgram->environment.grid, setting.columns, setting.rows, setting.edges});
        empty.scene = scene;
        mFrame = StageFrame::of(*mProgram, start(*mProgram, SeededChance(1), scene).value_or(empty));
    }
    mPlace = place;
    mIsArea = isArea;
    setAccessibleName(isArea ? tr("Drag out the area") : tr("Click the spot"));
    setToolTip(accessibleName());
    update();
}

QTransform PlacePicker::toWidget() const {
    const Point size = mFrame.space.bounds().size();
    const double scale = std::min(width() / size.x, height() / size.y);
    return QTransform::fromTranslate((width() - size.x * scale) / 2, (height() - size.y * scale) / 2)
        .scale(scale, scale);
}

Point PlacePicker::cellAt(QPointF position) const {
    const Point place = fromQt(toWidget().inverted().map(position));
    const Point last = mFrame.space.bounds().high - Point{1, 1};
    return cellCentre({std::clamp(place.x, 0.0, last.x), std::clamp(place.y, 0.0, last.y)}, mFrame.space.grid);
}

void PlacePicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setTransform(toWidget());
    const QRectF scene = toQt(mFrame.space.bounds());
    painter.setClipRect(scene);
    mFrame.paintGround(painter, scene, true);
    mFrame.paintCharacters(painter, scene);
    painter.setClipping(false);
    const Box mark = mIsArea ? mPlace : Box::around(mPlace.low, Point{1, 1} * mFrame.space.grid);
    painter.fillRect(toQt(mark), QColor(0xf5, 0xa6, 0x23, 130));
    marks::selection(painter, mark);
}

void PlacePicker::mousePressEvent(QMouseEvent* event) {
    mAnchor = cellAt(event->position());
    mouseMoveEvent(event);
}

void PlacePicker::mouseMoveEvent(QMouseEvent* event) {
    const Point cell = cellAt(event->position());
    const Box centres{{std::min(cell.x, mAnchor.x), std::min(cell.y, mAnchor.y)},
                      {std::max(cell.x, mAnchor.x), std::max(cell.y, mAnchor.y)}};
    mPlace = mIsArea ? centres.grown(Point{0.5, 0.5} * mFrame.space.grid) : Box{cell, cell};
    update();
}

void PlacePicker::mouseReleaseEvent(QMouseEvent* /*event*/) {
    Q_EMIT picked(Box(mPlace));
}

} // namespace mimica
