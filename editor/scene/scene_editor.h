#pragma once

#include "editor/scene/scene_tool.h"
#include "stage/views/stage_view.h"

namespace mimica {

/// The studio's stage view. Before a run begins, it lets the user arrange the scene.
class SceneEditor : public StageView {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Select, Paint, Erase };

    explicit SceneEditor(Workspace& workspace, QWidget* parent = nullptr);

    void setTool(Tool tool);

Q_SIGNALS:
    /// This signal and the next refer to the selected character.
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
    /// Handles the editing keys, which are pressed with Ctrl so that a game cannot use them: an arrow moves the
    /// selected character, R turns it, and Space selects the next. Returns whether the key was handled.
    bool arrange(const QKeyEvent& event);
    void openForm(QPoint position);

    Workspace& mWorkspace;
    std::unique_ptr<SceneTool> mTool;
    bool mInGesture = false;
    /// The cell under a class that is being dragged from the Cast.
    std::optional<Point> mDropCell;
};

} // namespace mimica
