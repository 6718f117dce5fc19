#pragma once

#include <QImage>

namespace mimica {

/// Mirrors an image. Debian 12's Qt has only QImage::mirrored(), which later versions deprecate.
[[nodiscard]] inline QImage flipped(const QImage& image, Qt::Orientations ways) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return image.flipped(ways);
#else
    return image.mirrored(ways.testFlag(Qt::Horizontal), ways.testFlag(Qt::Vertical));
#endif
}

} // namespace mimica
