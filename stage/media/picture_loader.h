#pragma once

#include "asmobj/model/scene.h"

#include <QImage>

#include <string>
#include <vector>

// All pictures are decoded through this file, because Qt's own loaders would follow references to other files.

namespace mimica {

/// Checks that a picture's bytes match its format, that it is within the size limits, and that it refers to no other
/// file.
[[nodiscard]] Result<void> checkPicture(const Picture& picture);

/// How a picture is scaled to an area: to fit inside it, or to cover it with the excess cut off.
enum class Fit : std::uint8_t { Inside, Cover };

/// Draws the picture centred in an image of `size`. Returns a null image if it cannot be drawn.
[[nodiscard]] QImage renderPicture(const Picture& picture, QSize size, Fit fit = Fit::Inside);

/// Scales an image down until it has at most `side` pixels each way. Enlarged pixel art keeps whole, square pixels.
[[nodiscard]] QImage shrunkTo(const QImage& image, int side);

[[nodiscard]] bool isPixelArt(const Picture& picture);

/// Whether a file begins as an SVG does.
[[nodiscard]] bool isSvg(const std::string& bytes);

/// Decodes up to `mostFrames` frames of a PNG, JPEG, GIF or WebP file. Each is a complete, upright sRGB image of at
/// most `side` pixels each way. `name` is used in error messages.
[[nodiscard]] Result<std::vector<QImage>> decodeFrames(const std::string& bytes, const std::string& name, int side,
                                                       std::size_t mostFrames);

} // namespace mimica
