#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace mimica {

/// Returns the place of a bubble of `size` within `room`: above its speaker, or else below, or else beside it. If it
/// fits on no side, it goes where it covers the least of the speaker.
[[nodiscard]] QRectF placeOfBubble(const QRectF& speaker, QSizeF size, const QRectF& room);

/// Paints a speech bubble that points at `speaker`. It has the same size at any zoom, and stays within the window.
void paintBubble(QPainter& painter, const QRectF& speaker, const QString& text);

} // namespace mimica
