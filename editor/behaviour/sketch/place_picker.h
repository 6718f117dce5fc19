#pragma once

#include "interpreter/compile/program.h"
#include "stage/render/stage_frame.h"

#include <QWidget>

namespace mimica {

/// A small picture of a scene, on which the user clicks a spot or drags out an area. Both go by whole cells.
class PlacePicker : public QWidget {
    Q_OBJECT

public:
    PlacePicker(ProgramPtr program, QWidget* parent = nullptr);

    /// Shows a scene as it starts, with a mark on `place`. A spot is a box without a size.
    void present(std::size_t scene, const Box& place, bool isArea);
    /// Where a place of the scene is in this widget.
    [[nodiscard]] QPointF fromStage(Point place) const { return toWidget().map(toQt(place)); }

Q_SIGNALS:
    void picked(const mimica::Box& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QTransform toWidget() const;
    /// The centre of the scene's cell that is nearest to a position in this widget.
    [[nodiscard]] Point cellAt(QPointF position) const;

    ProgramPtr mProgram;
    std::optional<std::size_t> mScene;
    StageFrame mFrame;
    Box mPlace;
    bool mIsArea = false;
    /// The cell where the drag began.
    Point mAnchor;
};

} // namespace mimica
