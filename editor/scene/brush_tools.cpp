#include "editor/scene/brush_tools.h"

#include "asmobj/visual/edits.h"
#include "editor/widgets/portraits.h"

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
        Q_EMIT workspace().notice(tr("First click the character in the Cast that you want to paint with."));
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
    if (const StageFrame::Character* character = view().frame().at(point)) {
        mAgents.insert(character->id);
    }
}

void EraseTool::release() {
    workspace().removePlaced(std::exchange(mAgents, {}));
}

void EraseTool::paint(QPainter& painter) const {
    for (const StageFrame::Character& character : view().frame().characters) {
        if (mAgents.contains(character.id)) {
            QColor cover = view().frame().background;
            cover.setAlpha(200);
            painter.fillRect(toQt(Box::around(character.centre, character.sprite.size)), cover);
        }
    }
}

} // namespace mimica
