#pragma once

#include <QImage>

#include <string_view>

// The desktop draws with librsvg, and the browser with resvg. Qt's own renderer supports only SVG Tiny, without clips,
// masks or symbols.

namespace mimica {

/// Draws an SVG picture as a browser does, centred in a transparent image and clipped to its page. Returns a null image
/// if the SVG cannot be read. No file is opened, whatever the picture refers to.
[[nodiscard]] QImage renderSvg(std::string_view bytes, QSize size, Qt::AspectRatioMode mode);

} // namespace mimica
