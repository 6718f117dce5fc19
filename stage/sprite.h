#pragma once

#include "asmobj/model/scene.h"

#include <QPointF>
#include <QRectF>

class QPainter;

namespace mimica {

/// How to draw one character.
struct Sprite {
    /// Null for a stand-in, which is a counter with a nose.
    const Picture* picture = nullptr;
    /// Picks the stand-in's colour.
    std::uint32_t hue = 0;
    Point size{defaultGrid, defaultGrid};
    /// Degrees counterclockwise, after mirroring.
    double angle = 0;
    bool mirrored = false;

    /// Makes the picture follow a character's rotation.
    void turn(Turning turning, double rotation);
};

/// Draws from a cache of ready-turned bitmaps. The painter may be moved and scaled, but not rotated.
void paintSprite(QPainter& painter, const Sprite& sprite, QPointF centre);

[[nodiscard]] inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

[[nodiscard]] inline QRectF toQt(const Box& box) {
    return {toQt(box.low), toQt(box.high)};
}

[[nodiscard]] inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace mimica
