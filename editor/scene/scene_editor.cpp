#include "editor/scene/scene_editor.h"

#include "editor/core/fields/choices.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"
#include "editor/scene/brush_tools.h"
#include "editor/scene/placement_form.h"
#include "editor/scene/select_tool.h"
#include "stage/views/keyboard.h"

#include <QDropEvent>
#include <QMenu>
#include <QMouseEvent>

namespace mimica {

SceneEditor::SceneEditor(Workspace& workspace, QWidget* parent)
    : StageView(workspace.run(), parent), mWorkspace(workspace) {
    setAcceptDrops(true);
    setTool(Tool::Select);
    showArrangement();
    Preferences::followSmoothness(this, [this](bool smooth) { setSmooth(smooth); });
    connect(&workspace, &Workspace::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    // The character that a gesture refers to may be gone after an undo or a step.
    connect(&workspace.run(), &Run::restarted, this, &SceneEditor::cancelGesture);
    connect(&workspace.run(), &Run::stepped, this, &SceneEditor::cancelGesture);
}

void SceneEditor::setTool(Tool tool) {
    mInGesture = false;
    if (tool == Tool::Select) {
        mTool = std::make_unique<SelectTool>(mWorkspace, *this);
    } else if (tool == Tool::Paint) {
        mTool = std::make_unique<PaintTool>(mWorkspace, *this);
    } else {
        mTool = std::make_unique<EraseTool>(mWorkspace, *this);
    }
    viewport()->setCursor(tool == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    viewport()->update();
}

void SceneEditor::cancelGesture() {
    mInGesture = false;
    mTool->cancel();
    viewport()->update();
}

void SceneEditor::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (looksThroughCameras()) {
        return;
    }
    mTool->paint(*painter);
    if (mDropCell) {
        marks::selection(*painter, Box::around(*mDropCell, Point{1, 1} * frame().space.grid));
    }
    if (frame().state.agentCount() == 0 && !run().hasBegun() && !mInGesture && !mDropCell) {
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
        mInGesture = mTool->press(toStage(event->position()));
        viewport()->update();
    }
}

void SceneEditor::mouseMoveEvent(QMouseEvent* event) {
    if (mInGesture) {
        mTool->drag(toStage(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
        viewport()->update();
    }
}

void SceneEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(mInGesture, false)) {
        mTool->release();
        viewport()->update();
    }
}

void SceneEditor::contextMenuEvent(QContextMenuEvent* event) {
    cancelGesture();
    if (event->reason() == QContextMenuEvent::Mouse) {
        const std::optional<Point> place = placeAt(event->pos());
        const std::optional<StageFrame::Character> hit = place ? frame().at(*place) : std::nullopt;
        mWorkspace.selectAgent(hit ? hit->id : 0);
    }
    if (mWorkspace.selectedAgent() == 0) {
        return;
    }
    QMenu* menu = controls::menu(this);
    menu->addAction(theme::icon("rules"), tr("Teach It"), this, &SceneEditor::teachWanted);
    menu->addAction(theme::icon("first-person"), tr("See as It Sees"), this, &SceneEditor::firstPersonWanted);
    if (mWorkspace.selectedPlacement() != nullptr) {
        menu->addAction(theme::icon("settings"), tr("How It Starts…"), this,
                        [this, position = event->globalPos()] { openForm(position); });
        menu->addAction(theme::icon("delete"), tr("Delete"), this,
                        [this] { mWorkspace.removePlaced({mWorkspace.selectedAgent()}); });
    }
    menu->popup(event->globalPos());
}

void SceneEditor::openForm(QPoint position) {
    auto* form = new PlacementForm(mWorkspace.project(), *mWorkspace.selectedPlacement(), this);
    connect(form, &PlacementForm::edited, this,
            [this](const Placement<Id>& placement) { mWorkspace.replaceSelected(tr("Change Character"), placement); });
    connect(form, &PlacementForm::deleted, this, [this] { mWorkspace.removePlaced({mWorkspace.selectedAgent()}); });
    form->showAt(position);
}

void SceneEditor::keyPressEvent(QKeyEvent* event) {
    const bool deletes = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    if (deletes && mWorkspace.selectedPlacement() != nullptr) {
        mWorkspace.removePlaced({mWorkspace.selectedAgent()});
    } else if (event->key() == Qt::Key_Escape) {
        cancelGesture();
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
    if (mWorkspace.selectedPlacement() == nullptr || (!way && event.key() != Qt::Key_R)) {
        return false;
    }
    Placement<Id> placement = *mWorkspace.selectedPlacement();
    placement.position = placement.position + way.value_or(Point{}) * frame().space.grid;
    placement.rotation = normalAngle(placement.rotation + (way ? 0 : 90));
    if (frame().space.bounds().contains(placement.position)) {
        mWorkspace.replaceSelected(way ? tr("Move") : tr("Turn"), placement);
    }
    return true;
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
