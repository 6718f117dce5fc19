#pragma once

#include "asmobj/model/scene.h"

#include <QImage>
#include <QPointF>
#include <QRectF>

#include <map>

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
    /// Out of 255.
    int opacity = 255;
    /// Its alpha says how strongly it colours the picture.
    QRgb tint = 0;

    /// Makes the picture follow a character's rotation.
    void turn(Turning turning, double rotation);
};

/// A size and an opacity that one character has been given, each as a factor.
struct Guise {
    double size = 1;
    double opacity = 1;
};
using Guises = std::map<std::uint64_t, Guise>;

/// A larger sprite is drawn from a bitmap of this size, enlarged.
inline constexpr double largestBitmapSide = 2048;

/// From a cache of ready-turned bitmaps, all premultiplied ARGB. `scale` is the device's pixels for each of the
/// stage's.
[[nodiscard]] QImage bitmapOf(const Sprite& sprite, double scale);
void paintBitmap(QPainter& painter, const Sprite& sprite, const QImage& bitmap, double scale, QPointF centre);
/// Both at once. The painter may be moved and scaled, but not rotated.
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
