#pragma once

#include "editor/scene/scene_selection.h"
#include "editor/scene/scene_tool.h"

namespace mimica {

/// Selects characters, by a click or a box, and moves them. One character alone has handles that turn and resize it.
/// During a run it only selects one.
class SelectTool : public SceneTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::SelectTool)

public:
    SelectTool(Workspace& workspace, FrameView& view, SceneSelection& selection)
        : SceneTool(workspace, view), mSelection(selection) {}

    /// Returns the position of the handle that resizes a character. `pixel` is a screen pixel's length on the stage.
    [[nodiscard]] static Point sizeHandleOf(const Box& body, double pixel);
    /// Scales the selected class, keeping its shape, so that its longer side is `side`.
    static void resizeClass(Workspace& workspace, double side);

    bool press(Point point, Qt::KeyboardModifiers modifiers) override;
    void drag(Point point, bool free) override;
    void release() override;
    void cancel() override { mIsDragging = false; }
    void paint(QPainter& painter) const override;

private:
    enum class Grip : std::uint8_t { Body, TurnHandle, SizeHandle, Ground };

    [[nodiscard]] std::optional<StageFrame::Character> selected() const;
    [[nodiscard]] double pixel() const { return 1 / view().transform().m11(); }
    [[nodiscard]] std::optional<Grip> handleAt(Point point) const;
    [[nodiscard]] bool isDragging(Grip grip) const { return mIsDragging && mGrip == grip; }
    [[nodiscard]] QRectF box() const { return QRectF(toQt(mPressPoint), toQt(mPointer)).normalized(); }

    // What the drag would do if it ended now.
    [[nodiscard]] Point offset() const;
    [[nodiscard]] double rotation() const;
    [[nodiscard]] double side() const;

    /// Returns whether there is anything to drag, and otherwise says why not.
    bool beginDrag();
    void click();
    /// Selects the next one down where several characters are stacked.
    void selectBeneath();
    void paintOne(QPainter& painter, const StageFrame::Character& held) const;
    void paintSeveral(QPainter& painter) const;

    SceneSelection& mSelection;
    Grip mGrip = Grip::Body;
    Point mPressPoint;
    Point mPointer;
    /// The frontmost character where the press was, or 0.
    AgentId mPressed = 0;
    bool mAdds = false;
    bool mIsFree = false;
    bool mWasSelected = false;
    /// Whether the pointer has gone too far for a click, and whether something follows it.
    bool mHasMoved = false;
    bool mIsDragging = false;
    /// The box round the positions of those that are being dragged.
    Box mSpan;
};

} // namespace mimica
