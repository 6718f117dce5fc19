#pragma once

#include "asmobj/support/geometry.h"

#include <QColor>

class QPainter;

/// The marks that editors draw over characters. Sizes are in screen pixels, whatever the painter's scale.
namespace mimica::marks {

inline constexpr double handleRadius = 9;

void arrow(QPainter& painter, Point from, Point to, const QColor& colour, double width);
/// A round button with one of art/icons.
void handle(QPainter& painter, Point centre, const QString& icon);
/// A green tick or a red cross.
void badge(QPainter& painter, Point centre, bool negated);
/// A few letters on a dark pill.
void tag(QPainter& painter, Point centre, const QString& text);
void selection(QPainter& painter, const Box& box);

/// Returns the position of the handle that turns a character. `pixel` is a screen pixel's length on the stage.
[[nodiscard]] Point turnHandleOf(const Box& body, double rotation, double pixel);
[[nodiscard]] bool hitsHandle(Point centre, Point pointer, double pixel);
/// Returns the rotation in degrees that faces `pointer`, rounded to a multiple of 45, or to a whole degree if `free`.
[[nodiscard]] double rotationToward(Point centre, Point pointer, bool free);

} // namespace mimica::marks
