#include "editor/images/picture_files.h"

#include "editor/document/files.h"
#include "stage/picture_loader.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <algorithm>

namespace mimica {
namespace {

/// Ample for a character, and small enough to mail a project full of photos.
constexpr int importedSide = 512;

/// Empty where the bytes are not a PNG or JPEG image.
std::string asPng(const std::string& bytes) {
    QBuffer source;
    source.setData(QByteArray::fromStdString(bytes));
    // The format is named, so that Qt never hands the bytes to its SVG reader.
    QImageReader reader(&source, bytes.starts_with("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (std::max(image.width(), image.height()) > importedSide) {
        image = image.scaled(importedSide, importedSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    QBuffer target;
    image.save(&target, "png");
    return target.data().toStdString();
}

} // namespace

Result<Picture> importPicture(const QString& path) {
    return attempt([&] {
        const QFileInfo file(path);
        const std::string bytes = orFail(readBytes(path));
        const bool isSvg = file.suffix().compare("svg", Qt::CaseInsensitive) == 0;
        Picture picture{.name = assetNameOf(path),
                        .format = isSvg ? PictureFormat::Svg : PictureFormat::Png,
                        .bytes = Shared(isSvg ? bytes : asPng(bytes))};
        orFail(checkPicture(picture));
        return picture;
    });
}

const std::vector<Picture>& libraryPictures() {
    static const std::vector<Picture> pictures = [] {
        std::vector<Picture> all;
        for (const QFileInfo& file : QDir(":/art/sprites").entryInfoList()) {
            all.push_back(importPicture(file.filePath()).value());
        }
        std::ranges::sort(all, {}, &Picture::name);
        return all;
    }();
    return pictures;
}

Turning turningOf(const Picture& picture) {
    const auto found = std::ranges::find(libraryPictures(), picture.bytes, &Picture::bytes);
    const QString name = found == libraryPictures().end() ? QString() : QString::fromStdString(found->name);
    if (name.isEmpty() || QStringList{"ant", "car", "frog", "pacman", "rocket", "walker"}.contains(name)) {
        return Turning::Rotate;
    }
    const QStringList sideViews{"bee", "bird", "cat", "dog", "fish", "ghost", "ghost-blue", "sheep", "wolf"};
    return sideViews.contains(name) ? Turning::Flip : Turning::Upright;
}

} // namespace mimica
