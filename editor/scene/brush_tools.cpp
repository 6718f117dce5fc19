#include "editor/scene/brush_tools.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/core/widgets/portraits.h"

namespace mimica {

bool BrushTool::press(Point point) {
    if (workspace().run().hasBegun()) {
        workspace().rewindToEdit();
        return false;
    }
    mLast = point;
    touch(point);
    return true;
}

void BrushTool::drag(Point point, bool /*free*/) {
    const QLineF stroke(toQt(std::exchange(mLast, point)), toQt(point));
    const int touches = 1 + qRound(3 * stroke.length() / view().frame().space.grid);
    for (int count = 1; count <= touches; ++count) {
        touch(fromQt(stroke.pointAt(1.0 * count / touches)));
    }
}

bool PaintTool::press(Point point) {
    if (workspace().selectedCharacterClass() == rootClassId) {
        workspace().tell(tr("First click the character in the Cast that you want to paint with."));
        return false;
    }
    return BrushTool::press(point);
}

void PaintTool::touch(Point point) {
    const Space& space = view().frame().space;
    if (const Point cell = cellCentre(point, space.grid);
        space.bounds().contains(cell) && std::ranges::count(mCells, cell) == 0) {
        mCells.push_back(cell);
    }
}

void PaintTool::release() {
    const std::vector<Point> cells = std::exchange(mCells, {});
    workspace().editScene(tr("Paint"), [&](Scene& scene) {
        for (const Point cell : cells) {
            edits::place(scene, {.type = workspace().selectedCharacterClass(), .position = cell});
        }
    });
}

void PaintTool::paint(QPainter& painter) const {
    const Sprite sprite = appearance(workspace().project(), workspace().selectedCharacterClass());
    for (const Point cell : mCells) {
        paintSprite(painter, sprite, toQt(cell));
    }
}

void EraseTool::touch(Point point) {
    if (const std::optional<StageFrame::Character> character = view().frame().at(point)) {
        mBodies.try_emplace(character->id, Box::around(character->centre, character->sprite.size));
    }
}

void EraseTool::release() {
    std::set<AgentId> agents;
    for (const auto& [agent, body] : std::exchange(mBodies, {})) {
        agents.insert(agent);
    }
    workspace().removePlaced(agents);
}

void EraseTool::paint(QPainter& painter) const {
    QColor cover = view().frame().background;
    cover.setAlpha(200);
    for (const auto& [agent, body] : mBodies) {
        painter.fillRect(toQt(body), cover);
    }
}

} // namespace mimica
