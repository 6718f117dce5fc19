#include "stage/render/backdrop.h"

#include "stage/media/picture_loader.h"

#include <QCache>
#include <QImage>
#include <QPainter>
#include <QTransform>

#include <algorithm>

namespace mimica {
namespace {

struct BackdropKey {
    const void* bytes;
    QRgb colour;
    QSize size;

    bool operator==(const BackdropKey&) const = default;
};

std::size_t qHash(const BackdropKey& key, std::size_t seed = 0) {
    return qHashMulti(seed, key.bytes, key.colour, key.size);
}

struct BackdropBitmap {
    QImage image;
    /// Keeps the picture's bytes alive, so that their address, which is in the key, cannot be reused by another
    /// picture.
    Shared<std::string> bytes;
};

/// Returns the cached bitmap of a backdrop. It is opaque, since that is the quickest to draw.
QImage backdropBitmap(const Backdrop& backdrop, QSize size) {
    constexpr qsizetype cacheBytes = 96 << 20;
    thread_local QCache<BackdropKey, BackdropBitmap> cache(cacheBytes);
    const BackdropKey key{&*backdrop.picture->bytes, backdrop.colour.rgb(), size};
    if (const BackdropBitmap* ready = cache.object(key)) {
        return ready->image;
    }
    QImage image(size, QImage::Format_RGB32);
    image.fill(backdrop.colour);
    QPainter(&image).drawImage(0, 0, renderPicture(*backdrop.picture, size, Fit::Cover));
    cache.insert(key, new BackdropBitmap{image, backdrop.picture->bytes}, image.sizeInBytes());
    return image;
}

} // namespace

QColor Backdrop::averageColour() const {
    if (picture == nullptr) {
        return colour;
    }
    return backdropBitmap(*this, {8, 8}).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

bool Backdrop::isSharp() const {
    // The answer needs the picture decoded, so the last one is remembered.
    thread_local std::pair<Shared<std::string>, bool> known;
    if (&*known.first != &*picture->bytes) {
        known = {picture->bytes, isPixelArt(*picture)};
    }
    return known.second;
}

QBrush Backdrop::brush(QSizeF size, double scale) const {
    // A larger backdrop is drawn from a bitmap of this size, enlarged.
    constexpr double largestSide = 2560;
    const QSize pixels =
        (size * std::min(scale, largestSide / std::max(size.width(), size.height()))).toSize().expandedTo({1, 1});
    QBrush made(backdropBitmap(*this, pixels));
    made.setTransform(QTransform::fromScale(size.width() / pixels.width(), size.height() / pixels.height()));
    return made;
}

} // namespace mimica
