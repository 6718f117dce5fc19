#include "editor/core/widgets/marks.h"

#include "editor/core/widgets/theme.h"
#include "stage/render/sprite.h"
#include "stage/views/touch_input.h"

#include <QPainter>
#include <QtMath>

namespace mimica::marks {
namespace {

/// Puts the painter's origin at a point, with screen pixels as its unit, until it goes out of scope.
class InPixels {
public:
    InPixels(QPainter& painter, Point origin) : mPainter(painter) {
        const QPointF onScreen = painter.transform().map(toQt(origin));
        painter.save();
        painter.setTransform(QTransform::fromTranslate(onScreen.x(), onScreen.y()));
        painter.setRenderHint(QPainter::Antialiasing);
    }
    InPixels(const InPixels&) = delete;
    InPixels& operator=(const InPixels&) = delete;
    ~InPixels() { mPainter.restore(); }

private:
    QPainter& mPainter;
};

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

void arrow(QPainter& painter, Point from, Point to, const QColor& colour, double width) {
    const QLineF line = painter.transform().map(QLineF(toQt(from), toQt(to)));
    const InPixels scope(painter, to);
    painter.rotate(-line.angle());
    painter.setPen(roundPen(colour, width));
    const double head = std::min(2.2 * width, line.length());
    painter.drawLine(QLineF(-line.length(), 0, -head, 0));
    painter.setPen(roundPen(colour, width / 2));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{0, 0}, {-head, -1.4 * width}, {-head, 1.4 * width}}));
}

void handle(QPainter& painter, Point centre, const QString& icon) {
    const InPixels scope(painter, centre);
    painter.setPen(QPen(theme::violet, 1.5));
    painter.setBrush(theme::colour("surface"));
    painter.drawEllipse(QPointF(), handleRadius, handleRadius);
    theme::icon(icon).paint(&painter, {-7, -7, 14, 14});
}

void badge(QPainter& painter, Point centre, bool negated) {
    const InPixels scope(painter, centre);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(negated ? theme::red : theme::green);
    painter.drawEllipse(QPointF(), 7.5, 7.5);
    painter.setPen(roundPen(Qt::white, 2));
    if (negated) {
        painter.drawLine(-3, -3, 3, 3);
        painter.drawLine(-3, 3, 3, -3);
    } else {
        painter.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 3}, {3.5, -3}}));
    }
}

void tag(QPainter& painter, Point centre, const QString& text) {
    const InPixels scope(painter, centre);
    painter.setFont(QFont("Open Sans", 8, QFont::Bold));
    const double width = painter.fontMetrics().horizontalAdvance(text) + 8;
    const QRectF pill(-width / 2, -7, width, 14);
    painter.setPen(Qt::white);
    painter.setBrush(theme::ink);
    painter.drawRoundedRect(pill, 7, 7);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, text);
}

void selection(QPainter& painter, const Box& box) {
    const QSizeF size = painter.transform().mapRect(toQt(box)).size() + QSizeF(4, 4);
    const InPixels scope(painter, box.centre());
    const QRectF outline({-size.width() / 2, -size.height() / 2}, size);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(theme::violet, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(outline, 6, 6);
    }
}

Point turnHandleOf(const Box& body, double rotation, double pixel) {
    const Point half = body.size() * 0.5;
    const Rotation turn(rotation);
    // The handle goes to the edge of the body, and then far enough out to clear the handles on its corners.
    const double edge = 1 / std::max(std::abs(turn.cosine()) / half.x, std::abs(turn.sine()) / half.y);
    const double clearance = 4 + 17 * std::abs(2 * turn.sine() * turn.cosine());
    return body.centre() + turn.apply({edge + clearance * pixel, 0});
}

bool hitsHandle(Point centre, Point pointer, double pixel) {
    return QLineF(toQt(centre), toQt(pointer)).length() <=
           (handleRadius + (TouchInput::isFingerInUse() ? 9 : 1)) * pixel;
}

double rotationToward(Point centre, Point pointer, bool free) {
    const double step = free ? 1 : 45;
    return normalAngle(std::round(QLineF(toQt(centre), toQt(pointer)).angle() / step) * step);
}

} // namespace mimica::marks
