#include "editor/assets/pictures/thumbnail.h"

#include "stage/media/picture_loader.h"

#include <QPixmap>

namespace mimica {

QIcon thumbnailOf(const QImage& image) {
    const QPixmap pixmap = QPixmap::fromImage(image);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QIcon thumbnailOf(const Picture& picture, QSize size) {
    // Rendering at twice the size keeps the icon sharp on a high-DPI screen.
    return thumbnailOf(renderPicture(picture, size * 2));
}

} // namespace mimica
