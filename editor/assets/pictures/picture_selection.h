#pragma once

#include <QImage>

namespace mimica {

/// A rectangle that has been lifted out of a picture. However often it is moved, what it passes over is kept.
class PictureSelection {
public:
    /// Lifts the part of `image` that is within `area`.
    PictureSelection(const QImage& image, const QRect& area);

    [[nodiscard]] QRect area() const { return {mCorner, mPiece.size()}; }
    void moveBy(QPoint way) { mCorner += way; }
    /// Returns the picture with the piece at its present place.
    [[nodiscard]] QImage merged() const;
    /// Returns the picture without the piece.
    [[nodiscard]] const QImage& rest() const { return mRest; }

private:
    QImage mRest;
    QImage mPiece;
    QPoint mCorner;
};

} // namespace mimica
