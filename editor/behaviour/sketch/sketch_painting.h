#pragma once

#include "editor/behaviour/sketch/sketch_layout.h"

#include <QPixmap>

class QPainter;

namespace mimica {

/// Paints a sketch's areas, characters and movement arrows. `editable` adds the grips that resize areas.
void paintSketch(QPainter& painter, const SketchLayout& layout, bool editable);
/// A small picture of one side of a sketch. Both sides of a sketch get the same scale.
[[nodiscard]] QPixmap thumbnailOf(const Sketch& sketch, Side side, QSize size, qreal pixelRatio);

void paintHandles(QPainter& painter, const SketchLayout& layout, const Figure& selected);
/// Paints characters that share the position `stack` spread out in a row; see SketchLayout::fan().
void paintFan(QPainter& painter, const SketchLayout& layout, Point stack, const std::vector<SelectableFigure>& targets);

} // namespace mimica
