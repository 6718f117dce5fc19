#pragma once

#include <QGraphicsView>
#include <QWheelEvent>

#include <cmath>

namespace mimica {

/// A view that Ctrl and the mouse wheel zoom. Its scene has no items; subclasses paint their drawing themselves.
class ZoomingView : public QGraphicsView {
public:
    ZoomingView() {
        setScene(new QGraphicsScene(this));
        setFrameShape(NoFrame);
        setViewportUpdateMode(FullViewportUpdate);
        setTransformationAnchor(AnchorUnderMouse);
    }

    /// Zooms to show as much of `extent` as possible without going below the scale `smallest`.
    void fit(const QRectF& extent, double smallest) {
        const double scale =
            std::clamp(std::min(width() / (extent.width() + 20), height() / (extent.height() + 20)), smallest, 1.25);
        setTransform(QTransform::fromScale(scale, scale));
        centerOn(extent.center());
    }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            const double now = transform().m11();
            const double factor = std::clamp(now * std::pow(1.2, event->angleDelta().y() / 120.0), 0.05, 4.0) / now;
            scale(factor, factor);
        } else {
            QGraphicsView::wheelEvent(event);
        }
    }
};

} // namespace mimica
