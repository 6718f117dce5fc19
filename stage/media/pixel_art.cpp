#include "stage/media/pixel_art.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <unordered_set>

namespace mimica {
namespace {

/// A painting has few colours too, but is always larger than this.
constexpr int largestArtSide = 480;
constexpr std::size_t mostArtColours = 64;

std::span<const QRgb> pixelsInRow(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Returns the side of the largest squares of one colour that tile the image.
int blockSideOf(const QImage& image) {
    int side = std::gcd(image.width(), image.height());
    for (int y = 0; y < image.height() && side > 1; ++y) {
        const std::span<const QRgb> row = pixelsInRow(image, y);
        if (y > 0 && std::ranges::equal(row, pixelsInRow(image, y - 1))) {
            continue;
        }
        side = std::gcd(side, y);
        for (std::size_t x = 1; x < row.size(); ++x) {
            side = row[x] == row[x - 1] ? side : std::gcd(side, static_cast<int>(x));
        }
    }
    return side;
}

} // namespace

int artPixelOf(const QImage& image) {
    if (image.isNull()) {
        return 0;
    }
    // Premultiplying makes all transparent pixels equal.
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const int side = blockSideOf(plain);
    if (std::max(plain.width(), plain.height()) / side > largestArtSide) {
        return 0;
    }
    std::unordered_set<QRgb> colours;
    for (int y = 0; y < plain.height() && colours.size() <= mostArtColours; y += side) {
        const std::span<const QRgb> row = pixelsInRow(plain, y);
        colours.insert(row.begin(), row.end());
    }
    return colours.size() <= mostArtColours ? side : 0;
}

QImage resized(const QImage& image, QSize size) {
    const int side = artPixelOf(image);
    if (side == 0 || size.width() * side < image.width()) {
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    const QSize art = image.size() / side;
    // Blocks of less than two pixels would differ visibly in width, so their edges are blended.
    return size.width() >= 2 * art.width()
               ? image.scaled(art).scaled(size)
               : image.scaled(art).scaled(art * 2).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace mimica
