#include "editor/scene/scene_editor.h"

#include "editor/core/fields/choices.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/acting/physics_form.h"
#include "editor/scene/label_editor.h"
#include "editor/scene/placement_form.h"
#include "editor/scene/select_tool.h"
#include "editor/scene/stage_commands.h"
#include "editor/scene/text_tool.h"
#include "stage/views/keyboard.h"

#include <QDropEvent>
#include <QMenu>
#include <QMouseEvent>

namespace mimica {

SceneEditor::SceneEditor(Workspace& workspace, QWidget* parent)
    : StageView(workspace.run(), parent), mWorkspace(workspace),
      mCommands(new StageCommands(workspace, *this, mSelection)) {
    viewport()->setMouseTracking(true);
    setAcceptDrops(true);
    setTool(Tool::Select);
    showArrangement();
    Preferences::followSmoothness(this, [this](bool smooth) { setSmooth(smooth); });
    connect(&mSelection, &SceneSelection::changed, viewport(), qOverload<>(&QWidget::update));
    // The character that a gesture refers to may be gone after an undo or a step.
    connect(&workspace.run(), &Run::restarted, this, &SceneEditor::cancelGesture);
    connect(&workspace.run(), &Run::stepped, this, &SceneEditor::cancelGesture);
}

SceneEditor::~SceneEditor() {
    // The commands watch this widget and its selection, so they go before either does.
    delete mCommands;
}

void SceneEditor::setTool(Tool tool) {
    mInGesture = false;
    mPasting.reset();
    mChosen = tool;
    switch (tool) {
    case Tool::Select:
        mTool = std::make_unique<SelectTool>(mWorkspace, *this, mSelection);
        break;
    case Tool::Paint:
        mTool = std::make_unique<PaintTool>(mWorkspace, *this, mShape);
        break;
    case Tool::Erase:
        mTool = std::make_unique<EraseTool>(mWorkspace, *this, mShape);
        break;
    case Tool::Text:
        mTool = std::make_unique<TextTool>(mWorkspace, *this, [this](Point point) { typeAt(point); });
        setFocus();
        break;
    }
    if (mCellValue != Id::None && (tool == Tool::Paint || tool == Tool::Erase)) {
        mTool = std::make_unique<CellValueTool>(mWorkspace, *this, mShape, mCellValue,
                                                tool == Tool::Paint ? std::optional(mAmount) : std::nullopt);
    }
    viewport()->setCursor(tool == Tool::Select ? Qt::ArrowCursor
                          : tool == Tool::Text ? Qt::IBeamCursor
                                               : Qt::CrossCursor);
    viewport()->update();
    Q_EMIT toolChanged(tool);
}

void SceneEditor::setShape(BrushShape shape) {
    mShape = shape;
    setTool(mChosen);
}

void SceneEditor::setCellValue(Id variable, double amount) {
    mCellValue = variable;
    mAmount = amount;
    setTool(mChosen);
}

void SceneEditor::beginPaste(ProjectPtr source, std::vector<Placement<Id>> placements) {
    mWorkspace.rewindToEdit();
    setTool(Tool::Select);
    mPasting = std::make_unique<PasteTool>(mWorkspace, *this, mSelection, std::move(source), std::move(placements));
    mWorkspace.tell(tr("Click where the copy should go. Or use the arrow keys and Enter."));
    setFocus();
}

void SceneEditor::finishGesture() {
    mInGesture = false;
    // The edit cancels all gestures, which must not delete the tool that is making it.
    const std::unique_ptr<SceneTool> pasting = std::move(mPasting);
    (pasting ? pasting : mTool)->release();
    viewport()->update();
}

void SceneEditor::cancelGesture() {
    mInGesture = false;
    mPasting.reset();
    mTool->cancel();
    viewport()->update();
}

void SceneEditor::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (looksThroughCameras()) {
        return;
    }
    activeTool().paint(*painter);
    if (mDropCell) {
        marks::selection(*painter, Box::around(*mDropCell, Point{1, 1} * frame().space.grid));
    }
    if (frame().state.agentCount() == 0 && frame().state.cells.empty() && !run().hasBegun() && !mInGesture &&
        !mDropCell && !mPasting) {
        painter->resetTransform();
        painter->setFont(QFont(font().family(), 13));
        painter->setPen(frame().background.lightness() > 128 ? theme::ink : theme::faint);
        painter->drawText(viewport()->rect(), Qt::AlignCenter,
                          mWorkspace.project().classes.size() == 1 ? tr("Press New in the Cast to make a character.")
                                                                   : tr("Drag a character here from the Cast."));
    }
}

void SceneEditor::mousePressEvent(QMouseEvent* event) {
    StageView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && !looksThroughCameras()) {
        mInGesture = activeTool().press(toStage(event->position()), event->modifiers());
        viewport()->update();
    } else if (const std::optional<Point> place = placeAt(event->position());
               place && event->button() == Qt::LeftButton) {
        // Through a camera nothing can be arranged, but a character can still be picked.
        if (const std::optional<StageFrame::Character> hit = frame().at(*place)) {
            mWorkspace.selectAgent(hit->id);
        }
    }
}

void SceneEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool selects = mChosen == Tool::Select && !mPasting && event->button() == Qt::LeftButton &&
                         event->modifiers() == Qt::NoModifier;
    if (const AgentId label = selects ? labelAt(toStage(event->position())) : 0; label != 0) {
        editLabel(label);
    } else {
        mousePressEvent(event);
    }
}

void SceneEditor::mouseMoveEvent(QMouseEvent* event) {
    if (mInGesture || mPasting) {
        activeTool().drag(toStage(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
        viewport()->update();
    }
}

void SceneEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && mInGesture) {
        finishGesture();
    }
}

void SceneEditor::contextMenuEvent(QContextMenuEvent* event) {
    cancelGesture();
    if (event->reason() == QContextMenuEvent::Mouse) {
        const std::optional<Point> place = placeAt(event->pos());
        const std::optional<StageFrame::Character> hit = place ? frame().at(*place) : std::nullopt;
        if (!place || mSelection.agents().size() < 2 || !mSelection.isAt(*place)) {
            mWorkspace.selectAgent(hit ? hit->id : 0);
        }
    }
    QMenu* menu = controls::menu(this);
    if (mWorkspace.selectedAgent() != 0 && mSelection.agents().size() < 2) {
        menu->addAction(theme::icon("rules"), tr("Teach It"), this, &SceneEditor::teachWanted);
        if (mWorkspace.run().hasBegun()) {
            menu->addAction(theme::icon("correct"), tr("No, like this"), this, &SceneEditor::correctionWanted);
        }
        menu->addAction(theme::icon("first-person"), tr("See as It Sees"), this, &SceneEditor::firstPersonWanted);
        menu->addAction(theme::icon("speed"), tr("Speed, Gravity, Dragging…"), this,
                        [this, position = event->globalPos()] {
                            (new PhysicsForm(mWorkspace, mWorkspace.selectedCharacterClass(), this))->showAt(position);
                        });
    }
    if (const AgentId agent = mWorkspace.selectedAgent(); mSelection.agents().size() == 1 && isLabel(agent)) {
        menu->addAction(theme::icon("lettering"), tr("Change the Text"), this, [this, agent] { editLabel(agent); });
    }
    if (mSelection.agents().size() == 1) {
        menu->addAction(theme::icon("settings"), tr("How It Starts…"), this,
                        [this, position = event->globalPos()] { openForm(position); });
    }
    if (!run().hasBegun()) {
        menu->addSeparator();
        menu->addActions(mSelection.isEmpty() ? mCommands->withoutSelection() : mCommands->all());
    }
    if (menu->isEmpty()) {
        delete menu;
        return;
    }
    menu->popup(event->globalPos());
}

bool SceneEditor::isLabel(AgentId agent) const {
    const std::optional<StageFrame::Character> character = frame().find(agent);
    return character && character->sprite.lettering && !run().hasBegun() &&
           agent <= mWorkspace.scene().placements->size();
}

AgentId SceneEditor::labelAt(Point point) const {
    const std::optional<StageFrame::Character> hit = frame().at(point);
    return hit && isLabel(hit->id) ? hit->id : 0;
}

void SceneEditor::editLabel(AgentId agent) {
    openLabelEditor(agent, mWorkspace.scene().placements->at(agent - 1).position);
}

void SceneEditor::typeAt(Point point) {
    const AgentId label = labelAt(point);
    label != 0 ? editLabel(label) : openLabelEditor(0, cellCentre(point, frame().space.grid));
}

void SceneEditor::openLabelEditor(AgentId agent, Point centre) {
    // Afterwards the label is selected, ready to be moved and resized.
    connect(new LabelEditor(mWorkspace, *this, agent, centre), &LabelEditor::finished, this,
            [this] { setTool(Tool::Select); });
}

void SceneEditor::openForm(QPoint position) {
    auto* form = new PlacementForm(mWorkspace.project(), *mWorkspace.selectedPlacement(), this);
    connect(form, &PlacementForm::edited, this,
            [this](const Placement<Id>& placement) { mWorkspace.replaceSelected(tr("Change Character"), placement); });
    connect(form, &PlacementForm::deleted, this, [this] { mSelection.remove(); });
    form->showAt(position);
}

void SceneEditor::keyPressEvent(QKeyEvent* event) {
    const bool deletes = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    if (event->key() == Qt::Key_Escape) {
        cancelGesture();
    } else if (mPasting) {
        steerPaste(*event);
    } else if (mChosen == Tool::Text && event->key() == Qt::Key_Return) {
        mWorkspace.rewindToEdit();
        typeAt(frame().space.bounds().centre());
    } else if (event->key() == Qt::Key_F2 && isLabel(mWorkspace.selectedAgent())) {
        editLabel(mWorkspace.selectedAgent());
    } else if (deletes && !mSelection.isEmpty()) {
        mSelection.remove();
    } else if (!event->modifiers().testFlag(Qt::ControlModifier) || !arrange(*event)) {
        StageView::keyPressEvent(event);
    }
}

bool SceneEditor::arrange(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Space) {
        mWorkspace.selectAgent(actorAfter(mWorkspace.selectedAgent()));
        return true;
    }
    const std::optional<Point> way = arrowOf(event);
    if (mSelection.isEmpty() || (!way && event.key() != Qt::Key_R)) {
        return false;
    }
    const double grid = frame().space.grid;
    if (!way) {
        mSelection.turn();
    } else if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
        mSelection.moveBy(*way * grid);
    } else if (mSelection.agents().size() == 1) {
        const double side = std::max(mSelection.outline().width(), mSelection.outline().height());
        SelectTool::resizeClass(mWorkspace, std::max(side + (way->x - way->y) * grid / 2, std::min(side, grid / 2)));
    }
    return true;
}

void SceneEditor::steerPaste(const QKeyEvent& event) {
    if (const std::optional<Point> way = arrowOf(event)) {
        mPasting->nudge(*way);
        viewport()->update();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        finishGesture();
    }
}

void SceneEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedClass(*event->mimeData(), mWorkspace.project()) != Id::None);
    if (event->isAccepted() && looksThroughCameras()) {
        mWorkspace.rewindToEdit();
    }
}

void SceneEditor::dragMoveEvent(QDragMoveEvent* event) {
    const Point cell = cellCentre(toStage(event->position()), frame().space.grid);
    mDropCell = frame().space.bounds().contains(cell) ? std::optional(cell) : std::nullopt;
    event->setAccepted(mDropCell.has_value());
    viewport()->update();
}

void SceneEditor::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    mDropCell.reset();
    viewport()->update();
}

void SceneEditor::dropEvent(QDropEvent* event) {
    const std::optional<Point> cell = std::exchange(mDropCell, std::nullopt);
    if (!cell) {
        return;
    }
    event->acceptProposedAction();
    mWorkspace.place(draggedClass(*event->mimeData(), mWorkspace.project()), *cell);
    setFocus();
}

} // namespace mimica
