#include "editor/assets/pictures/picture_selection.h"

#include <QPainter>

namespace mimica {

PictureSelection::PictureSelection(const QImage& image, const QRect& area)
    : mRest(image), mPiece(image.copy(area)), mCorner(area.topLeft()) {
    QPainter painter(&mRest);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(area, Qt::black);
}

QImage PictureSelection::merged() const {
    QImage image = mRest;
    QPainter(&image).drawImage(mCorner, mPiece);
    return image;
}

} // namespace mimica
