#pragma once

#include "editor/scene/scene_tool.h"

#include <set>

namespace mimica {

/// A tool that calls touch() for every cell along a drag, however fast the pointer goes. It edits the saved scene, so a
/// press during a run only resets the run.
class BrushTool : public SceneTool {
public:
    using SceneTool::SceneTool;

    bool press(Point point) override;
    void drag(Point point, bool free) override;

protected:
    virtual void touch(Point point) = 0;

private:
    Point mLast;
};

/// Places a character of the selected class on each cell that the brush touches.
class PaintTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::PaintTool)

public:
    using BrushTool::BrushTool;

    bool press(Point point) override;
    void release() override;
    void cancel() override { mCells.clear(); }
    void paint(QPainter& painter) const override;

protected:
    void touch(Point point) override;

private:
    std::vector<Point> mCells;
};

/// Removes the frontmost character wherever the brush touches.
class EraseTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void release() override;
    void cancel() override { mBodies.clear(); }
    void paint(QPainter& painter) const override;

protected:
    void touch(Point point) override;

private:
    std::map<AgentId, Box> mBodies;
};

} // namespace mimica
