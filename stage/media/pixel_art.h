#pragma once

#include <QImage>

namespace mimica {

/// Returns how many of an image's pixels make the side of one pixel of its art, or 0 if it is not pixel art. Pixel art
/// is small and has few colours, though it may have been saved enlarged.
[[nodiscard]] int artPixelOf(const QImage& image);

/// Scales an image to `size`. The pixels of pixel art stay square blocks of one colour, and anything else is smoothed.
[[nodiscard]] QImage resized(const QImage& image, QSize size);

} // namespace mimica
