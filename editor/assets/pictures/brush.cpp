#include "editor/assets/pictures/brush.h"

#include <QPainter>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace mimica {
namespace {

/// Compares colours for the flood fill. The tolerance is loose enough to treat the shading of a library sprite as one
/// colour, and tight enough to tell any two colours of the palette apart.
bool looksAlike(QRgb one, QRgb other) {
    constexpr int tolerance = 36;
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))}) <= tolerance;
}

QRgb over(QRgb top, QRgb opaque) {
    const auto mixed = [&](int (*channel)(QRgb)) { return channel(top) + channel(opaque) * (255 - qAlpha(top)) / 255; };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

void floodFill(QImage& image, QPoint start, QRgb colour) {
    if (!image.rect().contains(start)) {
        return;
    }
    const auto pixel = [&](QPoint at) -> QRgb& { return reinterpret_cast<QRgb*>(image.scanLine(at.y()))[at.x()]; };
    const QRgb old = pixel(start);
    const QRect bounds = image.rect();
    std::vector<bool> seen(static_cast<std::size_t>(bounds.width() * bounds.height()));
    for (std::vector<QPoint> open{start}; !open.empty();) {
        const QPoint at = open.back();
        open.pop_back();
        const auto index = static_cast<std::size_t>(at.y() * bounds.width() + at.x());
        if (!bounds.contains(at) || seen[index]) {
            continue;
        }
        seen[index] = true;
        if (looksAlike(pixel(at), old)) {
            pixel(at) = colour;
            open.insert(open.end(), {at + QPoint(0, 1), at - QPoint(0, 1), at + QPoint(1, 0), at - QPoint(1, 0)});
        } else if (qAlpha(old) < 255) {
            // The soft edge of an imported picture gets the colour underneath.
            pixel(at) = over(pixel(at), colour);
        }
    }
}

void writeOn(QImage& image, const Brush& brush, QPoint centre) {
    QFont font("Open Sans", -1, QFont::Bold);
    font.setPixelSize(40 + 3 * brush.width);
    // A long text shrinks until the picture can hold it.
    if (const int length = QFontMetrics(font).horizontalAdvance(brush.text); length > image.width()) {
        font.setPixelSize(std::max(1, font.pixelSize() * image.width() / length));
    }
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(brush.colour);
    painter.drawText(QRect(centre, centre), Qt::AlignCenter | Qt::TextDontClip, brush.text);
}

} // namespace

void Brush::apply(QImage& image, QPoint from, QPoint to) const {
    if (tool == Tool::Fill) {
        floodFill(image, to, colour.rgb());
        return;
    }
    if (tool == Tool::Text) {
        writeOn(image, *this, to);
        return;
    }
    if (tool == Tool::Picker || tool == Tool::Move) {
        return;
    }
    QPainter painter(&image);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(filled ? QBrush(colour) : QBrush());
    painter.setCompositionMode(tool == Tool::Eraser ? QPainter::CompositionMode_Clear
                                                    : QPainter::CompositionMode_SourceOver);
    const QRectF box = QRectF(QPointF(from), QPointF(to)).normalized();
    if (from == to) {
        painter.drawPoint(to);
    } else if (tool == Tool::Rectangle && !box.isEmpty()) {
        painter.drawRect(box);
    } else if (tool == Tool::Ellipse && !box.isEmpty()) {
        painter.drawEllipse(box);
    } else {
        painter.drawLine(from, to);
    }
}

} // namespace mimica
