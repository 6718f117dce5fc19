#pragma once

#include <QPointF>
#include <QString>

class QPainter;

namespace mimica {

/// Paints a speech bubble that points at `speaker`. It has the same size at any zoom, and stays within the window.
void paintBubble(QPainter& painter, QPointF speaker, const QString& text);

} // namespace mimica
