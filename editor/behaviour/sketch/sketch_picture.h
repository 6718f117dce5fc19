#pragma once

#include "editor/behaviour/sketch/sketch_surface.h"

#include <QWidget>

namespace mimica {

/// A card's before or after picture.
class SketchPicture : public QWidget {
    Q_OBJECT

public:
    /// The side of a cell on the screen, unless the picture would then be wider or taller than `mostCells`.
    static constexpr int cellPixels = 32;
    static constexpr int mostCells = 12;

    SketchPicture(Workspace& workspace, const Sketch& sketch, Side side, QWidget* parent = nullptr);

    void present(const Sketch& sketch, bool editable);
    [[nodiscard]] SketchSurface& surface() const { return *mSurface; }
    /// Converts an offset from the actor to widget coordinates.
    [[nodiscard]] QPoint fromStage(Point offset) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Point toStage(QPointF position) const;

    SketchSurface* mSurface;
    QTransform mToWidget;
    Box mExtent;
    bool mEditable = true;
};

} // namespace mimica
