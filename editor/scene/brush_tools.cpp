#include "editor/scene/brush_tools.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/cell_paint.h"
#include "editor/core/widgets/portraits.h"
#include "editor/scene/lay_down.h"

namespace mimica {

bool BrushTool::press(Point point, Qt::KeyboardModifiers /*modifiers*/) {
    if (workspace().run().hasBegun()) {
        workspace().rewindToEdit();
        return false;
    }
    mAnchor = cellOf(point, space().grid);
    mCells = CellSet(space());
    if (mShape == BrushShape::Fill) {
        const FrontCharacters front(view().frame(),
                                    [this](const StageFrame::Character& one) { return boundsFill(one); });
        mCells.addArea(mAnchor,
                       [&, wanted = front.classAt(mAnchor)](QPoint cell) { return front.classAt(cell) == wanted; });
    } else {
        mCells.addLine(mAnchor, mAnchor);
    }
    return true;
}

void BrushTool::drag(Point point, bool /*free*/) {
    const QPoint cell = cellOf(point, space().grid);
    switch (mShape) {
    case BrushShape::Freehand:
        mCells.addLine(std::exchange(mAnchor, cell), cell);
        break;
    case BrushShape::Line:
        mCells = CellSet(space());
        mCells.addLine(mAnchor, cell);
        break;
    case BrushShape::Rectangle:
        mCells = CellSet(space());
        mCells.add(QRect::span(mAnchor, cell));
        break;
    case BrushShape::Fill:
        break;
    }
}

bool PaintTool::press(Point point, Qt::KeyboardModifiers modifiers) {
    if (workspace().selectedCharacterClass() == rootClassId) {
        workspace().tell(tr("First click the character in the Cast that you want to paint with."));
        return false;
    }
    mLayer = workspace().project().bodyOf(workspace().selectedCharacterClass()).layer;
    return BrushTool::press(point, modifiers);
}

bool PaintTool::boundsFill(const StageFrame::Character& character) const {
    // Paint flows under those on higher layers, and under those that are scattered anew in each run.
    const Body& body = view().frame().program->classes[character.classIndex].body;
    return character.id <= workspace().scene().placements->size() && (body.solid || body.layer <= mLayer);
}

void PaintTool::release() {
    if (cells().size() > limits::agents) {
        workspace().tell(tr("That is too much to paint. A stage holds at most %1 characters.").arg(limits::agents));
        cancel();
        return;
    }
    const Id type = workspace().selectedCharacterClass();
    std::vector<Placement<Id>> arrivals;
    for (const Point centre : cells().centres()) {
        arrivals.push_back({.type = type, .position = centre});
    }
    cancel();
    // The ids of those that stay may shift, so only the class stays selected.
    workspace().selectAgent(0);
    workspace().editScene(tr("Paint"),
                          [&](Scene& scene) { layDown(workspace().project(), scene, std::move(arrivals)); });
}

void PaintTool::paint(QPainter& painter) const {
    if (cells().size() > mostPreviewed) {
        tint(painter, cells().areas());
        return;
    }
    const Sprite sprite = appearance(workspace().project(), workspace().selectedCharacterClass());
    for (const Point centre : cells().centres()) {
        paintSprite(painter, sprite, toQt(centre));
    }
}

void EraseTool::release() {
    const std::set<AgentId> agents = FrontCharacters(view().frame(), [](const StageFrame::Character& /*character*/) {
                                         return true;
                                     }).agentsOn(cells());
    cancel();
    workspace().removePlaced(agents);
}

void CellValueTool::release() {
    const CellSet painted = cells();
    cancel();
    workspace().editScene(mAmount ? tr("Paint") : tr("Erase"), [&](Scene& scene) {
        edits::paintCells(
            scene, mVariable, [&](int column, int row) { return painted.contains({column, row}); }, mAmount);
    });
}

} // namespace mimica
