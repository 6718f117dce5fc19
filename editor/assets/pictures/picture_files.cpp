#include "editor/assets/pictures/picture_files.h"

#include "asmobj/support/limits.h"
#include "editor/core/files/files.h"
#include "stage/media/picture_loader.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

#include <algorithm>

namespace mimica {
namespace {

std::vector<Picture> picturesIn(const QString& folder) {
    std::vector<Picture> all;
    for (const QFileInfo& file : QDir(folder).entryInfoList()) {
        all.push_back(importPicture(file.filePath()).value());
    }
    std::ranges::sort(all, {}, &Picture::name);
    return all;
}

} // namespace

int sideFor(PictureUse use) {
    // Ample for a character, and small enough to mail a project full of photos.
    constexpr int characterSide = 512;
    return use == PictureUse::Backdrop ? limits::pictureSide : characterSide;
}

Result<OutsideFile> readOutsideFile(const QString& path) {
    return attempt([&] { return OutsideFile{assetNameOf(path), orFail(readBytes(path))}; });
}

Result<ImportedPictures> importPictures(const std::vector<OutsideFile>& files, PictureUse use) {
    return attempt([&] {
        ImportedPictures imported;
        std::vector<Picture>& pictures = imported.pictures;
        // One picture more than the limit is read, to find out whether any are left out.
        for (auto file = files.begin(); file != files.end() && pictures.size() <= mostFrames; ++file) {
            if (isSvg(file->bytes)) {
                pictures.push_back({.name = file->name, .format = PictureFormat::Svg, .bytes = Shared(file->bytes)});
                orFail(checkPicture(pictures.back()));
                if (renderPicture(pictures.back(), {1, 1}).isNull()) {
                    fail(Problem::BadPicture, {file->name});
                }
                continue;
            }
            int number = 0;
            for (const QImage& frame :
                 orFail(decodeFrames(file->bytes, file->name, sideFor(use), mostFrames + 1 - pictures.size()))) {
                pictures.push_back(
                    pictureOf(frame, ++number == 1 ? file->name : file->name + " " + std::to_string(number)));
            }
        }
        if (pictures.size() == 1 && pictures.front().format == PictureFormat::Png) {
            imported.original = Shared(files.front().bytes);
        }
        imported.cutShort = pictures.size() > mostFrames;
        pictures.resize(std::min(pictures.size(), mostFrames));
        return imported;
    });
}

Result<Picture> importPicture(const QString& path) {
    return attempt(
        [&] { return orFail(importPictures({orFail(readOutsideFile(path))}, PictureUse::Single)).pictures.front(); });
}

Picture pictureOf(const QImage& image, std::string name) {
    QBuffer target;
    image.save(&target, "png");
    return {.name = std::move(name), .format = PictureFormat::Png, .bytes = Shared(target.data().toStdString())};
}

const std::vector<Picture>& libraryPictures() {
    static const std::vector<Picture> pictures = picturesIn(":/art/sprites");
    return pictures;
}

const std::vector<Picture>& libraryBackdrops() {
    static const std::vector<Picture> pictures = picturesIn(":/art/backdrops");
    return pictures;
}

const std::vector<Picture>& libraryFloors() {
    static const std::vector<Picture> pictures = [] {
        const QStringList names{"brick", "dirt", "grass", "road", "sand", "water"};
        std::vector<Picture> floors = libraryPictures();
        std::erase_if(floors, [&](const Picture& one) { return !names.contains(QString::fromStdString(one.name)); });
        return floors;
    }();
    return pictures;
}

Turning turningOf(const Picture& picture) {
    const auto found = std::ranges::find(libraryPictures(), picture.bytes, &Picture::bytes);
    const QString name =
        found == libraryPictures().end() ? QString() : QString::fromStdString(found->name).remove("-2");
    if (name.isEmpty() || QStringList{"ant", "ant-carrying", "car", "firefly", "firefly-lit", "frog", "moth", "rocket",
                                      "snake-head", "swift", "truck", "turtle", "walker", "worker"}
                              .contains(name)) {
        return Turning::Rotate;
    }
    const QStringList sideViews{"bee",  "bird",      "cat",    "dog",   "fish",  "ghost", "ghost-blue",
                                "hero", "hero-jump", "pacman", "sheep", "slime", "wolf"};
    return sideViews.contains(name) ? Turning::Flip : Turning::Upright;
}

std::vector<Picture> otherViewsOf(const Picture& picture) {
    const std::vector<Picture>& library = libraryPictures();
    const auto original = std::ranges::find(library, picture.bytes, &Picture::bytes);
    std::vector<Picture> views;
    for (const char* ending : {"-up", "-left", "-down"}) {
        const auto view =
            original == library.end() ? original : std::ranges::find(library, original->name + ending, &Picture::name);
        if (view == library.end()) {
            return {};
        }
        views.push_back(*view);
    }
    return views;
}

} // namespace mimica
