#include "stage/picture_loader.h"

#include "asmobj/model/limits.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace mimica {
namespace {

QByteArray bytesOf(const Picture& picture) {
    return QByteArray::fromRawData(picture.bytes->data(), static_cast<qsizetype>(picture.bytes->size()));
}

/// An embedded SVG could in turn refer to a file, so only embedded bitmaps count as inside.
bool pointsOutside(QStringView element, const QXmlStreamAttribute& attribute) {
    if (attribute.name() != u"href" || element == u"a") {
        return false;
    }
    const QString target = attribute.value().trimmed().toString();
    if (element != u"image") {
        return !target.startsWith(u'#');
    }
    const QByteArray embedded = QByteArray::fromBase64(target.section("base64,", -1).toLatin1());
    return !target.startsWith(u"data:") || !(embedded.startsWith("\x89PNG") || embedded.startsWith("\xff\xd8\xff"));
}

void inspectSvg(const Picture& picture) {
    QXmlStreamReader reader(bytesOf(picture));
    int depth = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        depth += static_cast<int>(reader.isStartElement()) - static_cast<int>(reader.isEndElement());
        const bool outside =
            reader.isStartElement()
                ? std::ranges::any_of(reader.attributes(),
                                      [&](const auto& one) { return pointsOutside(reader.name(), one); })
                : reader.processingInstructionTarget() == u"xml-stylesheet";
        if (outside) {
            fail(Problem::PictureReachesOutside, {picture.name}, picture.source, picture.id);
        }
        if (depth > limits::nesting) {
            fail(Problem::BadPicture, {picture.name}, picture.source, picture.id);
        }
    }
    if (reader.hasError()) {
        fail(Problem::BadPicture, {picture.name}, picture.source, picture.id);
    }
}

QImage readPng(const Picture& picture) {
    QBuffer buffer;
    buffer.setData(bytesOf(picture));
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    if (std::max(reader.size().width(), reader.size().height()) > limits::pictureSide) {
        fail(Problem::PictureTooLarge, {picture.name, std::to_string(limits::pictureSide)}, picture.source, picture.id);
    }
    QImage image = reader.read();
    if (image.isNull()) {
        fail(Problem::BadPicture, {picture.name}, picture.source, picture.id);
    }
    return image;
}

QRectF fitted(QSizeF content, QSize room) {
    const QSizeF size = content.scaled(room, Qt::KeepAspectRatio);
    return {{(room.width() - size.width()) / 2, (room.height() - size.height()) / 2}, size};
}

QImage render(const Picture& picture, QSize size) {
    QImage canvas(size, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    if (picture.format == PictureFormat::Png) {
        const QImage image = readPng(picture).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(fitted(image.size(), size), image);
    } else {
        inspectSvg(picture);
        QSvgRenderer renderer(bytesOf(picture));
        if (!renderer.isValid()) {
            fail(Problem::BadPicture, {picture.name}, picture.source, picture.id);
        }
        renderer.render(&painter, fitted(renderer.viewBoxF().size(), size));
    }
    painter.end();
    return canvas;
}

} // namespace

Result<void> checkPicture(const Picture& picture) {
    return attempt([&] { static_cast<void>(render(picture, {1, 1})); });
}

QImage renderPicture(const Picture& picture, QSize size) {
    return attempt([&] { return render(picture, size); }).value_or(QImage());
}

} // namespace mimica
