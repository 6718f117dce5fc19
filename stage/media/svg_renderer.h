#pragma once

#include <QImage>

#include <string_view>

// The only file that knows which library draws SVG. Qt's own draws SVG Tiny, without clips, masks or symbols.

namespace mimica {

/// Draws an SVG picture as a browser does, in the middle of a clear image, and cut off at the edges of its page. Null
/// where it cannot be read. It opens no file, whatever the picture refers to.
[[nodiscard]] QImage renderSvg(std::string_view bytes, QSize size, Qt::AspectRatioMode mode);

} // namespace mimica
