#include "editor/assets/pictures/sprite_sheet.h"

#include "stage/media/picture_loader.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace mimica {
namespace {

/// The tolerance allows for the noise of a JPEG.
constexpr int groundTolerance = 16;

bool isNearly(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))}) <= groundTolerance;
}

} // namespace

SpriteSheet::SpriteSheet(const QImage& image) : mImage(image.convertToFormat(QImage::Format_ARGB32)) {
    const QRect all = mImage.rect();
    const QRgb corner = mImage.pixel(all.bottomRight());
    if (qAlpha(corner) == 255 &&
        std::ranges::all_of(std::array{all.topLeft(), all.topRight(), all.bottomLeft()},
                            [&](QPoint other) { return isNearly(mImage.pixel(other), corner); })) {
        mGround = corner;
    }
}

std::optional<SpriteSheet> SpriteSheet::of(const Picture& picture, const ImportedPictures& latest) {
    constexpr int largestSide = 4096;
    const bool isLatest = !latest.original->empty() && latest.pictures.front().bytes == picture.bytes;
    const Result<std::vector<QImage>> frames =
        decodeFrames(isLatest ? *latest.original : *picture.bytes, picture.name, largestSide, 1);
    return frames ? std::optional(SpriteSheet(frames->front())) : std::nullopt;
}

bool SpriteSheet::isGround(QRgb pixel) const {
    return qAlpha(pixel) <= groundTolerance || (hasColouredGround() && isNearly(pixel, mGround));
}

bool SpriteSheet::isEmpty(const QRect& area) const {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb* row = reinterpret_cast<const QRgb*>(mImage.constScanLine(y)) + area.left();
        if (!std::all_of(row, row + area.width(), [this](QRgb pixel) { return isGround(pixel); })) {
            return false;
        }
    }
    return true;
}

int SpriteSheet::countAlong(Qt::Orientation way) const {
    const int length = way == Qt::Horizontal ? mImage.width() : mImage.height();
    QList<bool> isGap;
    for (int line = 0; line < length; ++line) {
        isGap << isEmpty(way == Qt::Horizontal ? QRect(line, 0, 1, mImage.height())
                                               : QRect(0, line, mImage.width(), 1));
    }
    // Of the counts that cut only through gaps, the best parts the most frames. Cells of whole pixels settle a tie.
    constexpr int narrowestCell = 4;
    int best = 1;
    std::pair bestMerit(1, true);
    for (int count = 2; count <= std::min(mostAlong, length / narrowestCell); ++count) {
        bool isClean = true;
        int filled = 0;
        for (int cell = 0; cell < count; ++cell) {
            const int from = cell * length / count;
            isClean = isClean && (cell == 0 || isGap[from - 1] || isGap[from]);
            filled += isGap.sliced(from, (cell + 1) * length / count - from).contains(false) ? 1 : 0;
        }
        if (const std::pair merit(filled, length % count == 0); isClean && merit > bestMerit) {
            best = count;
            bestMerit = merit;
        }
    }
    return best;
}

QSize SpriteSheet::guessGrid() const {
    const QSize byGaps(countAlong(Qt::Horizontal), countAlong(Qt::Vertical));
    const int side = std::min(mImage.width(), mImage.height());
    const bool holdsSquares = mImage.width() % side == 0 && mImage.height() % side == 0;
    return byGaps == QSize(1, 1) && holdsSquares ? (mImage.size() / side).boundedTo({mostAlong, mostAlong}) : byGaps;
}

bool SpriteSheet::looksLikeOne() const {
    return countAlong(Qt::Horizontal) * countAlong(Qt::Vertical) > 1;
}

std::vector<QRect> SpriteSheet::filledCells(QSize grid) const {
    const auto corner = [&](int column, int row) {
        return QPoint(column * mImage.width() / grid.width(), row * mImage.height() / grid.height());
    };
    std::vector<QRect> cells;
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            if (const QRect cell(corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)); !isEmpty(cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

std::vector<Picture> SpriteSheet::cut(QSize grid, bool clearsGround) const {
    std::vector<QRect> cells = filledCells(grid);
    cells.resize(std::min(cells.size(), mostFrames));
    std::vector<Picture> frames;
    for (const QRect& cell : cells) {
        QImage frame = mImage.copy(cell);
        if (clearsGround) {
            auto* pixels = reinterpret_cast<QRgb*>(frame.bits());
            std::replace_if(
                pixels, pixels + qsizetype{frame.width()} * frame.height(),
                [this](QRgb pixel) { return isGround(pixel); }, QRgb{0});
        }
        frames.push_back(pictureOf(shrunkTo(frame, sideFor(PictureUse::Character)), {}));
    }
    return frames;
}

} // namespace mimica
