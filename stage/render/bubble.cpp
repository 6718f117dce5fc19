#include "stage/render/bubble.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace mimica {

void paintBubble(QPainter& painter, QPointF speaker, const QString& text) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    constexpr qsizetype longest = 200;
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    const QPointF tip = painter.transform().map(speaker);
    const auto* image = dynamic_cast<const QImage*>(painter.device());
    const QRectF room = image == nullptr ? QRectF(painter.window()) : QRectF({}, image->deviceIndependentSize());
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QFont("Open Sans", 10, QFont::DemiBold));
    // The pen is set first, because QPainter measures text as empty without one.
    painter.setPen(QPen(QColor(0x2b, 0x31, 0x4d), 1.5));
    QRectF box = painter.boundingRect(QRectF(0, 0, 180, 1), flags, shown).adjusted(-9, -4, 9, 4);
    box.moveTopLeft({std::max(2.0, std::min(tip.x() - box.width() / 2, room.right() - box.width() - 2)),
                     std::max(2.0, tip.y() - box.height() - 7)});
    QPainterPath bubble;
    bubble.addRoundedRect(box, 9, 9);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({tip, {tip.x() - 6, box.bottom() - 4}, {tip.x() + 6, box.bottom() - 4}}));
    painter.setBrush(Qt::white);
    painter.drawPath(bubble.united(tail));
    painter.drawText(box, flags, shown);
    painter.restore();
}

} // namespace mimica
