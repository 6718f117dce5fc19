#include "stage/media/svg_renderer.h"

#include "stage/platform/browser/page.h"

#include <QPainter>
#include <QtEndian>

namespace mimica {

QImage renderSvg(std::string_view bytes, QSize size, Qt::AspectRatioMode mode) {
    // The reply is a width and a height of four bytes each, and then the pixels of the picture's whole page.
    constexpr qsizetype headBytes = 8;
    const QByteArray reply = platform::page::callForBytes(
        "drawSvg", {size.width(), size.height(), mode == Qt::KeepAspectRatioByExpanding}, bytes);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (reply.size() < headBytes || image.isNull()) {
        return {};
    }
    const QImage drawn(reinterpret_cast<const uchar*>(reply.constData()) + headBytes,
                       qFromLittleEndian<int>(reply.constData()), qFromLittleEndian<int>(reply.constData() + 4),
                       QImage::Format_RGBA8888_Premultiplied);
    QRectF target({}, QSizeF(drawn.size()).scaled(size, mode));
    target.moveCenter(QRectF(image.rect()).center());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, drawn);
    painter.end();
    return image;
}

} // namespace mimica
