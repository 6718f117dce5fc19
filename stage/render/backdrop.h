#pragma once

#include "asmobj/model/scene.h"

#include <QBrush>
#include <QColor>
#include <QSizeF>

namespace mimica {

/// A picture over a scene's colour, drawn from a cache of bitmaps.
struct Backdrop {
    /// Null where the scene has none.
    const Picture* picture = nullptr;
    bool tiled = false;
    /// Shows through wherever the picture is clear.
    QColor colour;

    /// What it looks like from afar.
    [[nodiscard]] QColor averageColour() const;
    /// Covers `size` from the origin on, and repeats. `scale` is the device's pixels for each of the stage's.
    [[nodiscard]] QBrush brush(QSizeF size, double scale) const;
};

} // namespace mimica
