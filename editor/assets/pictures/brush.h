#pragma once

#include <QColor>
#include <QImage>
#include <QPoint>

#include <cstdint>

namespace mimica {

/// What the pointer does to a picture. Edges are hard, so that a fill leaves no pale rim along a line.
struct Brush {
    enum class Tool : std::uint8_t { Pencil, Eraser, Fill, Picker, Line, Rectangle, Ellipse, Move, Text };

    Tool tool = Tool::Pencil;
    QColor colour = Qt::black;
    /// In the picture's pixels.
    int width = 16;
    bool filled = false;
    /// What the Text tool writes. Its size follows the width.
    QString text;

    /// Whether the tool leaves a trail, instead of drawing one shape from the start of the drag to the pointer.
    [[nodiscard]] bool isFreehand() const { return tool == Tool::Pencil || tool == Tool::Eraser; }
    [[nodiscard]] bool hasWidth() const {
        return tool != Tool::Fill && tool != Tool::Picker && tool != Tool::Move && tool != Tool::Text;
    }

    /// Draws on `image`, which must be premultiplied ARGB. The Fill tool begins at `to`, and text is centred
    /// there. The Picker and Move tools draw nothing.
    void apply(QImage& image, QPoint from, QPoint to) const;
};

} // namespace mimica
