#pragma once

#include "editor/scene/scene_tool.h"
#include "stage/views/stage_view.h"

namespace mimica {

/// The studio's own stage: the run, and before that begins, the scene to arrange.
class SceneEditor : public StageView {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Select, Paint, Erase };

    explicit SceneEditor(Workspace& workspace, QWidget* parent = nullptr);

    void setTool(Tool tool);

Q_SIGNALS:
    /// Both are about the selected character.
    void teachWanted();
    void firstPersonWanted();

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void cancelGesture();
    /// The keys that a game cannot use: Ctrl with an arrow, R or Space. Returns whether it was one.
    bool arrange(const QKeyEvent& event);
    void openForm(QPoint position);

    Workspace& mWorkspace;
    std::unique_ptr<SceneTool> mTool;
    bool mInGesture = false;
    /// Where a class from the Cast would land.
    std::optional<Point> mDropCell;
};

} // namespace mimica
