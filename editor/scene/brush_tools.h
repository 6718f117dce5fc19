#pragma once

#include "editor/scene/cells.h"
#include "editor/scene/scene_tool.h"

namespace mimica {

/// Which cells a gesture covers. Fill takes the area of like cells round the one that is pressed.
enum class BrushShape : std::uint8_t { Freehand, Line, Rectangle, Fill };

/// A tool that gathers the cells of a shape. It edits the saved scene, so a press during a run only resets the run.
class BrushTool : public SceneTool {
public:
    BrushTool(Workspace& workspace, FrameView& view, BrushShape shape) : SceneTool(workspace, view), mShape(shape) {}

    bool press(Point point, Qt::KeyboardModifiers modifiers) override;
    void drag(Point point, bool free) override;
    void cancel() override { mCells = {}; }

protected:
    [[nodiscard]] const CellSet& cells() const { return mCells; }
    /// Whether a character makes its cells unlike empty ones, and so bounds a fill.
    [[nodiscard]] virtual bool boundsFill(const StageFrame::Character& character) const = 0;

private:
    BrushShape mShape;
    /// Where a line or a rectangle starts, or where a freehand stroke has got to.
    QPoint mAnchor;
    CellSet mCells;
};

/// Lays a character of the selected class down on each cell.
class PaintTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::PaintTool)

public:
    using BrushTool::BrushTool;

    bool press(Point point, Qt::KeyboardModifiers modifiers) override;
    void release() override;
    void paint(QPainter& painter) const override;

protected:
    [[nodiscard]] bool boundsFill(const StageFrame::Character& character) const override;

private:
    int mLayer = 0;
};

/// Removes the frontmost character from each cell.
class EraseTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void release() override;
    void paint(QPainter& painter) const override { dim(painter, cells().areas()); }

protected:
    [[nodiscard]] bool boundsFill(const StageFrame::Character& /*character*/) const override { return true; }
};

/// Gives cells a starting amount of a cell value or, without an amount, takes what they were given away.
class CellValueTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::CellValueTool)

public:
    CellValueTool(Workspace& workspace, FrameView& view, BrushShape shape, Id variable, std::optional<double> amount)
        : BrushTool(workspace, view, shape), mVariable(variable), mAmount(amount) {}

    void release() override;
    void paint(QPainter& painter) const override { tint(painter, cells().areas()); }

protected:
    [[nodiscard]] bool boundsFill(const StageFrame::Character& /*character*/) const override { return true; }

private:
    Id mVariable;
    std::optional<double> mAmount;
};

} // namespace mimica
