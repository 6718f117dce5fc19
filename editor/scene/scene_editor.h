#pragma once

#include "editor/scene/brush_tools.h"
#include "editor/scene/paste_tool.h"
#include "stage/views/stage_view.h"

namespace mimica {

class StageCommands;

/// The studio's stage view. Before a run begins, it lets the user arrange the scene.
class SceneEditor : public StageView {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Select, Paint, Erase, Text };

    explicit SceneEditor(Workspace& workspace, QWidget* parent = nullptr);
    ~SceneEditor() override;

    [[nodiscard]] StageCommands& commands() const { return *mCommands; }
    [[nodiscard]] const SceneSelection& selection() const { return mSelection; }
    void setTool(Tool tool);
    /// Sets the shape that Paint and Erase draw.
    void setShape(BrushShape shape);
    /// Makes Paint and Erase work on a cell value or, with Id::None, on characters.
    void setCellValue(Id variable, double amount);
    /// Lets the user put copies of some characters of a project down, with a click or Enter.
    void beginPaste(ProjectPtr source, std::vector<Placement<Id>> placements);

Q_SIGNALS:
    void toolChanged(mimica::SceneEditor::Tool tool);
    /// This signal and the next refer to the selected character.
    void teachWanted();
    void correctionWanted();
    void firstPersonWanted();

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The tool that has the pointer: the chosen one, unless something is being pasted.
    [[nodiscard]] SceneTool& activeTool() const { return mPasting ? *mPasting : *mTool; }
    void finishGesture();
    void cancelGesture();
    /// Handles the editing keys, which are pressed with Ctrl so that a game cannot use them: an arrow moves the
    /// selected characters, R turns them, Shift with an arrow resizes one, and Space selects the next. Returns whether
    /// the key was handled.
    bool arrange(const QKeyEvent& event);
    /// An arrow moves what is being pasted, and Enter puts it down.
    void steerPaste(const QKeyEvent& event);
    /// Returns the placed label that is in front at a point, or 0.
    [[nodiscard]] AgentId labelAt(Point point) const;
    [[nodiscard]] bool isLabel(AgentId agent) const;
    void editLabel(AgentId agent);
    /// Edits the label at a point, or begins a new one there.
    void typeAt(Point point);
    void openLabelEditor(AgentId agent, Point centre);
    void openForm(QPoint position);

    Workspace& mWorkspace;
    SceneSelection mSelection{mWorkspace};
    StageCommands* mCommands;
    Tool mChosen = Tool::Select;
    BrushShape mShape = BrushShape::Freehand;
    Id mCellValue = Id::None;
    double mAmount = 0;
    std::unique_ptr<SceneTool> mTool;
    std::unique_ptr<PasteTool> mPasting;
    bool mInGesture = false;
    /// The cell under a class that is being dragged from the Cast.
    std::optional<Point> mDropCell;
};

} // namespace mimica
