#pragma once

#include "asmobj/model/scene.h"

#include <QString>

#include <string>
#include <vector>

class QImage;

namespace mimica {

/// What pictures are wanted for: all the looks of a character, one look, or a scene.
enum class PictureUse : std::uint8_t { Character, Single, Backdrop };

/// Enough for any walk or blink, and few enough to look through.
inline constexpr std::size_t mostFrames = 32;

/// A file from outside, of a kind that is not yet known.
struct OutsideFile {
    /// Fit for a picture or a sound.
    std::string name;
    std::string bytes;
};

struct ImportedPictures {
    /// One for each frame, without ids.
    std::vector<Picture> pictures;
    /// Whether there were more than mostFrames.
    bool cutShort = false;
};

/// The longer side, in pixels, at which a bitmap is painted and stored.
[[nodiscard]] int sideFor(PictureUse use);

[[nodiscard]] Result<OutsideFile> readOutsideFile(const QString& path);
/// Reads SVG, PNG, JPEG, GIF and WebP, by content. A bitmap is stored as PNG, upright and no larger than its use needs.
[[nodiscard]] Result<ImportedPictures> importPictures(const std::vector<OutsideFile>& files, PictureUse use);
/// The first picture in a file.
[[nodiscard]] Result<Picture> importPicture(const QString& path);
/// Without an id.
[[nodiscard]] Picture pictureOf(const QImage& image, std::string name);

/// The sprites and the backdrops that come with the studio, without ids.
[[nodiscard]] const std::vector<Picture>& libraryPictures();
[[nodiscard]] const std::vector<Picture>& libraryBackdrops();
/// The sprites that make a floor when they are repeated.
[[nodiscard]] const std::vector<Picture>& libraryFloors();
/// How a sprite of the library is drawn to be turned. Any other picture rotates.
[[nodiscard]] Turning turningOf(const Picture& picture);

} // namespace mimica
