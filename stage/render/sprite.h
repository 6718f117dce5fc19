#pragma once

#include "asmobj/model/scene.h"
#include "stage/render/lettering.h"

#include <QImage>
#include <QPointF>
#include <QRectF>

#include <map>
#include <memory>

class QPainter;

namespace mimica {

/// How to draw one character.
struct Sprite {
    /// If this is null, a placeholder is drawn: a round counter with a nose.
    const Picture* picture = nullptr;
    /// Picks the placeholder's colour.
    std::uint32_t hue = 0;
    Point size{defaultGrid, defaultGrid};
    /// Degrees counterclockwise, after mirroring.
    double angle = 0;
    bool mirrored = false;
    /// From 0 for invisible to 255 for opaque.
    int opacity = 255;
    /// A colour laid over the picture. Its alpha is the strength of the tint.
    QRgb tint = 0;
    /// A text that is drawn in place of the picture, or null.
    std::shared_ptr<const Lettering> lettering;

    /// Makes the picture follow a character's rotation.
    void turn(Turning turning, double rotation);
    /// Makes it show a text, and widens it as far as that needs, up to `widest`.
    void letter(Lettering text, double widest);
};

/// Factors by which the timeline scales the size and the opacity of one character.
struct SpriteModifier {
    double size = 1;
    double opacity = 1;
};
/// Modifiers by agent id.
using SpriteModifiers = std::map<std::uint64_t, SpriteModifier>;

/// A larger sprite is drawn from a bitmap of this size, enlarged.
inline constexpr double largestBitmapSide = 2048;

/// Returns a sprite's bitmap, already rotated and in premultiplied ARGB, from a cache. `scale` is the number of device
/// pixels for each stage pixel.
[[nodiscard]] QImage bitmapOf(const Sprite& sprite, double scale);
/// Whether a sprite's picture leaves next to nothing of a square uncovered, as a tile's does.
[[nodiscard]] bool fillsItsSquare(const Sprite& sprite);
void paintBitmap(QPainter& painter, const Sprite& sprite, const QImage& bitmap, double scale, QPointF centre);
/// Calls bitmapOf() and paintBitmap(). The painter may be translated and scaled, but not rotated.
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
