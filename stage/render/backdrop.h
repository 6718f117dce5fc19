#pragma once

#include "asmobj/model/scene.h"

#include <QBrush>
#include <QColor>
#include <QSizeF>

namespace mimica {

/// A picture over a scene's colour, drawn from a cache of bitmaps.
struct Backdrop {
    /// Null if the scene has no backdrop picture.
    const Picture* picture = nullptr;
    bool tiled = false;
    /// The scene's colour, which shows wherever the picture is transparent.
    QColor colour;

    /// Returns the average colour of the picture over the scene's colour.
    [[nodiscard]] QColor averageColour() const;
    /// Whether the picture is pixel art, which must not be smoothed when it is enlarged. There must be a picture.
    [[nodiscard]] bool isSharp() const;
    /// Returns a brush that covers `size` from the origin, and repeats beyond it. `scale` is the number of device
    /// pixels for each stage pixel. There must be a picture.
    [[nodiscard]] QBrush brush(QSizeF size, double scale) const;
};

} // namespace mimica
