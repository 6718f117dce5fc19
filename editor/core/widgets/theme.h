#pragma once

#include <QColor>
#include <QIcon>

/// The studio's look.
namespace mimica::theme {

// Fixed colours for pictures of the stage, which keep their colours in a dark theme. Everything else takes its colours
// from the palette.
inline constexpr QColor ink{0x2b, 0x31, 0x4d};
inline constexpr QColor faint{0xc9, 0xcd, 0xe0};
inline constexpr QColor paper{0xf7, 0xf8, 0xfd};
inline constexpr QColor violet{0x6c, 0x4e, 0xe0};
inline constexpr QColor green{0x1f, 0x9d, 0x55};
inline constexpr QColor amber{0xf5, 0xa6, 0x23};
inline constexpr QColor red{0xd9, 0x36, 0x3e};

/// Gives the running QApplication its style, font and icon. Widgets that exist already keep their icons.
void apply(bool dark = false);

/// Returns a colour of the current theme, by its name in art/studio.qss.
[[nodiscard]] QColor colour(const QString& name);
/// One of art/icons, by its name.
[[nodiscard]] QIcon icon(const QString& name);

} // namespace mimica::theme
