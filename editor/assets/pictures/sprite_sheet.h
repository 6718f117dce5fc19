#pragma once

#include "editor/assets/pictures/picture_files.h"

#include <QImage>

#include <optional>

namespace mimica {

/// A bitmap that holds the frames of a character in a grid. A grid is given as columns by rows.
class SpriteSheet {
public:
    static constexpr int mostAlong = 64;

    explicit SpriteSheet(const QImage& image);
    /// Reads a bitmap picture. If it is the one that `latest` brought in, its file is read at full size instead.
    /// Returns std::nullopt for a drawing in SVG.
    [[nodiscard]] static std::optional<SpriteSheet> of(const Picture& picture, const ImportedPictures& latest = {});

    [[nodiscard]] const QImage& image() const { return mImage; }
    /// Whether the frames stand on one opaque colour, and not on transparency.
    [[nodiscard]] bool hasColouredGround() const { return qAlpha(mGround) == 255; }
    /// Guesses the grid from the gaps between the frames. A long strip without gaps is taken to hold squares.
    [[nodiscard]] QSize guessGrid() const;
    /// Whether gaps part the picture into frames so clearly that it is worth offering to cut it.
    [[nodiscard]] bool looksLikeOne() const;
    /// Returns the cells that are not empty, in reading order.
    [[nodiscard]] std::vector<QRect> filledCells(QSize grid) const;
    /// Returns the first mostFrames of those as pictures without names.
    [[nodiscard]] std::vector<Picture> cut(QSize grid, bool clearsGround) const;

private:
    [[nodiscard]] bool isGround(QRgb pixel) const;
    [[nodiscard]] bool isEmpty(const QRect& area) const;
    [[nodiscard]] int countAlong(Qt::Orientation way) const;

    QImage mImage;
    /// The colour that the corners share, or transparent.
    QRgb mGround = 0;
};

} // namespace mimica
