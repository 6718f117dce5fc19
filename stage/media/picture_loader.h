#pragma once

#include "asmobj/model/scene.h"

#include <QImage>

#include <string>
#include <vector>

// The one way in which a picture's bytes are read. Qt's own loaders would follow references to other files.

namespace mimica {

/// Whether a picture is what its format says, within the size limit, and complete in itself.
[[nodiscard]] Result<void> checkPicture(const Picture& picture);

/// A picture is as large as fits, or as small as covers all, with the rest cut off.
enum class Fit : std::uint8_t { Inside, Cover };

/// The picture, centred in `size`. Null where it cannot be drawn.
[[nodiscard]] QImage renderPicture(const Picture& picture, QSize size, Fit fit = Fit::Inside);

/// Whether a file begins as an SVG does.
[[nodiscard]] bool isSvg(const std::string& bytes);

/// The first frames of a PNG, JPEG, GIF or WebP file, whole, upright, in sRGB and at most `side` pixels each way.
/// `name` is for a refusal.
[[nodiscard]] Result<std::vector<QImage>> decodeFrames(const std::string& bytes, const std::string& name, int side,
                                                       std::size_t mostFrames);

} // namespace mimica
