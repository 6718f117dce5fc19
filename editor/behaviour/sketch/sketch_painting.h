#pragma once

#include "editor/behaviour/sketch/sketch_layout.h"

class QPainter;

namespace mimica {

/// Areas, trails and characters. `editable` adds the grips that resize areas.
void paintSketch(QPainter& painter, const SketchLayout& layout, bool editable);
void paintHandles(QPainter& painter, const SketchLayout& layout, const Figure& selected);
void paintFan(QPainter& painter, const SketchLayout& layout, Point stack, const std::vector<Target>& targets);

} // namespace mimica
