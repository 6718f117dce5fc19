#include "stage/render/sprite.h"

#include "stage/media/flipped.h"
#include "stage/media/picture_loader.h"

#include <QCache>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace mimica {
namespace {

struct Key {
    const void* bytes;
    std::uint32_t hue;
    QSize size;
    int angle;
    bool mirrored;
    int opacity;
    QRgb tint;
    std::optional<Lettering> lettering;

    bool operator==(const Key&) const = default;
};

std::size_t qHash(const Key& key, std::size_t seed = 0) {
    return qHashMulti(seed, key.bytes, key.hue, key.size, key.angle, key.mirrored, key.opacity, key.tint,
                      key.lettering ? key.lettering->text : QString());
}

struct Bitmap {
    QImage image;
    /// Keeps the picture's bytes alive, so that their address, which is in the key, cannot be reused by another
    /// picture.
    Shared<std::string> bytes;
};

QImage placeholder(std::uint32_t hue, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / 64.0, size.height() / 64.0);
    const QColor colour = QColor::fromHsv(static_cast<int>((hue * 67 + 150) % 360), 110, 225);
    QPainterPath body({61, 32});
    body.arcTo({4, 8, 48, 48}, 42, 276);
    body.closeSubpath();
    painter.setPen(QPen(colour.darker(170), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(body);
    painter.setPen(Qt::NoPen);
    for (const double y : {24.0, 40.0}) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(35, y), 6.5, 6.5);
        painter.setBrush(colour.darker(400));
        painter.drawEllipse(QPointF(37.5, y), 3.2, 3.2);
    }
    painter.end();
    return image;
}

QImage cachedBitmap(const Sprite& sprite, QSize size) {
    constexpr qsizetype cacheBytes = 96 << 20;
    thread_local QCache<Key, Bitmap> cache(cacheBytes);
    const Picture* picture = sprite.picture;
    const Key key{picture == nullptr ? nullptr : &*picture->bytes,
                  picture == nullptr ? sprite.hue : 0,
                  size,
                  qRound(normalAngle(sprite.angle)) % 360,
                  sprite.mirrored,
                  sprite.opacity,
                  sprite.tint,
                  sprite.lettering ? std::optional(*sprite.lettering) : std::nullopt};
    if (const Bitmap* ready = cache.object(key)) {
        return ready->image;
    }
    QImage image;
    if (sprite.opacity != 255 || qAlpha(sprite.tint) != 0) {
        image = cachedBitmap(
            {picture, sprite.hue, sprite.size, sprite.angle, sprite.mirrored, 255, 0, sprite.lettering}, size);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), QColor::fromRgba(sprite.tint));
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(image.rect(), QColor(0, 0, 0, sprite.opacity));
    } else if (key.angle != 0 || key.mirrored) {
        image = flipped(cachedBitmap({.picture = picture, .hue = sprite.hue, .lettering = sprite.lettering}, size),
                        sprite.mirrored ? Qt::Horizontal : Qt::Orientations())
                    .transformed(QTransform().rotate(-key.angle), Qt::SmoothTransformation);
    } else if (sprite.lettering) {
        image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        sprite.lettering->paint(painter, image.rect());
    } else {
        // A tiny sprite is drawn larger and then scaled down, or it would lose the details that fall between its
        // pixels.
        constexpr int smallestDrawn = 16;
        const QSize drawn = size * std::max(1, smallestDrawn / std::max(size.width(), size.height()));
        image = (picture == nullptr ? placeholder(sprite.hue, drawn) : renderPicture(*picture, drawn))
                    .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    cache.insert(key, new Bitmap{image, picture == nullptr ? Shared<std::string>() : picture->bytes},
                 image.sizeInBytes());
    return image;
}

double scaleFor(const Sprite& sprite, double wanted) {
    return std::min(wanted, largestBitmapSide / std::max({sprite.size.x, sprite.size.y, 1.0}));
}

} // namespace

void Sprite::turn(Turning turning, double rotation) {
    angle = turning == Turning::Rotate ? rotation : 0;
    mirrored = turning == Turning::Flip && std::abs(signedAngle(rotation)) > 90;
}

void Sprite::letter(Lettering text, double widest) {
    size.x = std::max(size.x, std::min(text.widthAt(size.y), widest));
    lettering = std::make_shared<const Lettering>(std::move(text));
}

QImage bitmapOf(const Sprite& sprite, double scale) {
    // Rounding up leaves no seam between neighbouring tiles.
    const auto pixels = [&](double length) { return std::max(1, qCeil(length * scaleFor(sprite, scale) - 0.001)); };
    return cachedBitmap(sprite, {pixels(sprite.size.x), pixels(sprite.size.y)});
}

bool fillsItsSquare(const Sprite& sprite) {
    constexpr int side = 16;
    const QImage image = bitmapOf({sprite.picture, sprite.hue, {side, side}}, 1);
    int cover = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        cover += qAlpha(image.pixel(pixel % side, pixel / side));
    }
    return cover > 0.9 * 255 * side * side;
}

void paintBitmap(QPainter& painter, const Sprite& sprite, const QImage& bitmap, double scale, QPointF centre) {
    QRectF target({}, QSizeF(bitmap.size()) / scaleFor(sprite, scale));
    target.moveCenter(centre);
    const bool isAsWritten =
        sprite.lettering && sprite.angle == 0 && !sprite.mirrored && sprite.opacity == 255 && qAlpha(sprite.tint) == 0;
    if (isAsWritten && scaleFor(sprite, scale) < scale) {
        // Letters too large for a bitmap are drawn as shapes, and so stay sharp.
        sprite.lettering->paint(painter, target);
        return;
    }
    painter.drawImage(target, bitmap);
}

void paintSprite(QPainter& painter, const Sprite& sprite, QPointF centre) {
    const double scale = painter.transform().m11() * painter.device()->devicePixelRatioF();
    paintBitmap(painter, sprite, bitmapOf(sprite, scale), scale, centre);
}

} // namespace mimica
