#include "stage/render/bubble.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace mimica {
namespace {

constexpr double tailLength = 7;

QPointF nearestIn(const QRectF& area, QPointF point) {
    return {std::max(area.left(), std::min(point.x(), area.right())),
            std::max(area.top(), std::min(point.y(), area.bottom()))};
}

/// The triangle from just inside a bubble to the nearest edge of its speaker.
QPainterPath tailOf(const QRectF& bubble, const QRectF& speaker) {
    const bool isBeside = bubble.left() >= speaker.right() || bubble.right() <= speaker.left();
    const QPointF root = nearestIn(bubble.adjusted(10, 10, -10, -10), speaker.center());
    const QPointF across = isBeside ? QPointF(0, 8) : QPointF(8, 0);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({nearestIn(speaker, root), root - across, root + across}));
    return tail;
}

} // namespace

QRectF placeOfBubble(const QRectF& speaker, QSizeF size, const QRectF& room) {
    const QPointF centred = speaker.center() - QPointF(size.width(), size.height()) / 2;
    const QRectF corners = room.adjusted(2, 2, -size.width() - 2, -size.height() - 2);
    const auto placed = [&](double left, double top) { return QRectF(nearestIn(corners, {left, top}), size); };
    const std::array places{placed(centred.x(), speaker.top() - tailLength - size.height()),
                            placed(centred.x(), speaker.bottom() + tailLength),
                            placed(speaker.right() + tailLength, centred.y()),
                            placed(speaker.left() - tailLength - size.width(), centred.y())};
    return std::ranges::min(places, {}, [&](const QRectF& place) {
        const QRectF covered = place & speaker;
        return covered.width() * covered.height();
    });
}

void paintBubble(QPainter& painter, const QRectF& speaker, const QString& text) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    constexpr qsizetype longest = 200;
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    const QRectF body = painter.transform().mapRect(speaker);
    const auto* image = dynamic_cast<const QImage*>(painter.device());
    const QRectF room = image == nullptr ? QRectF(painter.window()) : QRectF({}, image->deviceIndependentSize());
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QFont("Open Sans", 10, QFont::DemiBold));
    // The pen is set first, because QPainter measures text as empty without one.
    painter.setPen(QPen(QColor(0x2b, 0x31, 0x4d), 1.5));
    const QRectF words = painter.boundingRect(QRectF(0, 0, std::min(180.0, room.width() - 22), 1), flags, shown);
    const QRectF box = placeOfBubble(body, words.size() + QSizeF(18, 8), room);
    QPainterPath bubble;
    bubble.addRoundedRect(box, 9, 9);
    painter.setBrush(Qt::white);
    painter.drawPath(bubble.united(tailOf(box, body)));
    painter.drawText(box.adjusted(8, 0, -8, 0), flags | Qt::TextDontClip, shown);
    painter.restore();
}

} // namespace mimica
