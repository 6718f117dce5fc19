#pragma once

#include "asmobj/model/scene.h"

#include <QString>

#include <string>
#include <vector>

class QImage;

namespace mimica {

/// What pictures are wanted for: all the pictures of a character, a single picture of one, or a scene's backdrop.
enum class PictureUse : std::uint8_t { Character, Single, Backdrop };

/// The most pictures that one import takes: enough for any walk or blink, and few enough to look through.
inline constexpr std::size_t mostFrames = 32;

/// The contents of a file that is being imported, whose format is not yet known.
struct OutsideFile {
    /// A name that is valid for a picture or a sound.
    std::string name;
    std::string bytes;
};

struct ImportedPictures {
    /// One picture for each frame, without ids.
    std::vector<Picture> pictures;
    /// Whether pictures were left out because there were more than mostFrames.
    bool cutShort = false;
    /// If the import is one bitmap, the bytes of its file. A sprite sheet is cut from those, at its full size.
    Shared<std::string> original;
};

/// The longer side, in pixels, at which a bitmap is painted and stored.
[[nodiscard]] int sideFor(PictureUse use);

[[nodiscard]] Result<OutsideFile> readOutsideFile(const QString& path);
/// Reads SVG, PNG, JPEG, GIF and WebP, by content. A bitmap is stored as PNG, upright and no larger than its use needs.
[[nodiscard]] Result<ImportedPictures> importPictures(const std::vector<OutsideFile>& files, PictureUse use);
/// Imports the first picture in a file.
[[nodiscard]] Result<Picture> importPicture(const QString& path);
/// Encodes an image as a PNG picture without an id.
[[nodiscard]] Picture pictureOf(const QImage& image, std::string name);

/// The sprites and the backdrops that come with the studio, without ids.
[[nodiscard]] const std::vector<Picture>& libraryPictures();
[[nodiscard]] const std::vector<Picture>& libraryBackdrops();
/// The sprites that make a floor when they are repeated.
[[nodiscard]] const std::vector<Picture>& libraryFloors();
/// Returns the way of turning that a library sprite was drawn for, or Turning::Rotate for any other picture.
[[nodiscard]] Turning turningOf(const Picture& picture);

/// The views of a library sprite that faces right, for facing up, left and down. It is empty unless the library has
/// them.
[[nodiscard]] std::vector<Picture> otherViewsOf(const Picture& picture);

} // namespace mimica
