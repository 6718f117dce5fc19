#include "stage/media/picture_loader.h"

#include "asmobj/support/limits.h"
#include "stage/media/pixel_art.h"
#include "stage/media/svg_inspection.h"
#include "stage/media/svg_renderer.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QPainter>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <string_view>

namespace mimica {
namespace {

QByteArray bytesOf(const Picture& picture) {
    return QByteArray::fromRawData(picture.bytes->data(), static_cast<qsizetype>(picture.bytes->size()));
}

/// Qt 6.4 garbles a PNG of 16-bit RGB in which one colour is transparent, and reports no error.
void refuseGarbledPng(std::string_view bytes, const std::string& name) {
    constexpr std::size_t depthAt = 24;
    if (bytes.starts_with("\x89PNG") && bytes.size() > depthAt && bytes.substr(depthAt).starts_with("\x10\x02") &&
        bytes.find("tRNS") < bytes.find("IDAT")) {
        fail(Problem::BadPicture, {name});
    }
}

QImage readPng(const Picture& picture) {
    refuseGarbledPng(*picture.bytes, picture.name);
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

QRectF centred(QSizeF content, QSize room, Qt::AspectRatioMode mode) {
    const QSizeF size = content.scaled(room, mode);
    return {{(room.width() - size.width()) / 2, (room.height() - size.height()) / 2}, size};
}

QImage render(const Picture& picture, QSize size, Fit fit) {
    if (picture.format == PictureFormat::Svg) {
        inspectSvg(picture);
        return renderSvg(*picture.bytes, size,
                         fit == Fit::Inside ? Qt::KeepAspectRatio : Qt::KeepAspectRatioByExpanding);
    }
    QImage canvas(size, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    if (fit == Fit::Inside) {
        const QImage whole = readPng(picture);
        const QImage image = resized(whole, whole.size().scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1}));
        painter.drawImage(centred(image.size(), size, Qt::KeepAspectRatio), image);
    } else {
        // Crop before scaling, since a thin picture scaled to cover a scene could be enormous.
        const QImage stored = readPng(picture);
        // Pixel art is cropped between its own pixels.
        const int artPixel = artPixelOf(stored);
        const QImage whole = stored.scaled(stored.size() / std::max(artPixel, 1));
        const QImage part = whole.copy(centred(size, whole.size(), Qt::KeepAspectRatio).toAlignedRect() & whole.rect());
        painter.drawImage(0, 0,
                          artPixel > 0 ? resized(part, size)
                                       : part.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    painter.end();
    return canvas;
}

struct BitmapFormat {
    /// Qt's name for the format.
    const char* name;
    std::size_t signatureAt;
    std::string_view signature;
    /// The largest width or height that is accepted. A JPEG may be larger because it is scaled while it is decoded; the
    /// other formats are held at full size, and an animation once for each frame.
    int largestSide;
};

const BitmapFormat& formatOf(const std::string& bytes, const std::string& name) {
    static constexpr std::array<BitmapFormat, 4> formats{{{"png", 0, "\x89PNG", 8000},
                                                          {"jpeg", 0, "\xff\xd8\xff", 16384},
                                                          {"gif", 0, "GIF8", 4096},
                                                          {"webp", 8, "WEBP", 8000}}};
    for (const BitmapFormat& format : formats) {
        if (bytes.size() > format.signatureAt &&
            std::string_view(bytes).substr(format.signatureAt).starts_with(format.signature)) {
            return format;
        }
    }
    fail(Problem::UnknownPictureFormat, {name});
}

QSize shrunk(QSize size, int side) {
    return std::max(size.width(), size.height()) > side
               ? size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1})
               : size;
}

QImage tidied(const QImage& decoded, int side) {
    QImage image = shrunkTo(
        decoded.convertToFormat(decoded.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32), side);
    if (image.colorSpace().isValid()) {
        image.convertToColorSpace(QColorSpace::SRgb);
    }
    image.setColorSpace({});
    return image;
}

} // namespace

Result<void> checkPicture(const Picture& picture) {
    // An SVG is not drawn here, so that no project fails to open over what a renderer makes of one picture.
    return attempt(
        [&] { picture.format == PictureFormat::Svg ? inspectSvg(picture) : static_cast<void>(readPng(picture)); });
}

QImage renderPicture(const Picture& picture, QSize size, Fit fit) {
    return attempt([&] { return render(picture, size, fit); }).value_or(QImage());
}

QImage shrunkTo(const QImage& image, int side) {
    if (std::max(image.width(), image.height()) <= side) {
        return image;
    }
    const int artPixel = artPixelOf(image);
    const QSize art = image.size() / std::max(artPixel, 1);
    const int enlargement = side / std::max(art.width(), art.height());
    return enlargement > 0 ? image.scaled(art).scaled(art * enlargement)
                           : image.scaled(shrunk(image.size(), side), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

bool isPixelArt(const Picture& picture) {
    return picture.format == PictureFormat::Png &&
           attempt([&] { return artPixelOf(readPng(picture)); }).value_or(0) > 0;
}

bool isSvg(const std::string& bytes) {
    QXmlStreamReader reader(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    return reader.readNextStartElement() && reader.name() == u"svg";
}

Result<std::vector<QImage>> decodeFrames(const std::string& bytes, const std::string& name, int side,
                                         std::size_t mostFrames) {
    return attempt([&] {
        const BitmapFormat& format = formatOf(bytes, name);
        refuseGarbledPng(bytes, name);
        QBuffer buffer;
        buffer.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
        // The format is named, so that Qt never hands the bytes to its SVG reader.
        QImageReader reader(&buffer, format.name);
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        // Qt's default allocation limit refuses a scanned page. This one allows 8000 by 8000 pixels at eight bytes
        // each.
        constexpr int mostMegabytes = 512;
        QImageReader::setAllocationLimit(mostMegabytes);
        const QSize size = reader.size();
        if (std::max(size.width(), size.height()) > format.largestSide) {
            fail(Problem::PictureTooLarge, {name, std::to_string(format.largestSide)});
        }
        if (reader.format() == "jpeg" && !size.isEmpty()) {
            reader.setScaledSize(shrunk(size, 2 * side));
        }
        std::vector<QImage> frames;
        for (QImage frame;
             frames.size() < mostFrames && (frames.empty() || reader.supportsAnimation()) && reader.read(&frame);) {
            frames.push_back(tidied(frame, side));
        }
        if (frames.empty()) {
            fail(Problem::BadPicture, {name});
        }
        return frames;
    });
}

} // namespace mimica
