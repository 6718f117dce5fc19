#include "editor/scene/select_tool.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/portraits.h"

namespace mimica {

namespace {

/// How many screen pixels the pointer may move before a click becomes a drag.
constexpr int slip = 6;

Box bodyOf(const StageFrame::Character& character) {
    return Box::around(character.centre, character.sprite.size);
}

Box boxOf(const QRectF& area) {
    return {fromQt(area.topLeft()), fromQt(area.bottomRight())};
}

} // namespace

Point SelectTool::sizeHandleOf(const Box& body, double pixel) {
    // On a tiny character it keeps its distance, so that the character itself can still be dragged.
    const Point half = body.size() * 0.5;
    return body.centre() + Point{std::max(half.x + 3 * pixel, 14 * pixel), std::max(half.y + 3 * pixel, 18 * pixel)};
}

void SelectTool::resizeClass(Workspace& workspace, double side) {
    workspace.document().edit(tr("Resize"), [&](Project& project) {
        edits::changeBody(project, workspace.selectedCharacterClass(), [side](Body& body) {
            const Point scaled = body.size * (side / std::max(body.size.x, body.size.y));
            body.size = {std::max(1.0, std::round(scaled.x)), std::max(1.0, std::round(scaled.y))};
        });
    });
}

std::optional<StageFrame::Character> SelectTool::selected() const {
    return view().frame().find(workspace().selectedAgent());
}

std::optional<SelectTool::Grip> SelectTool::handleAt(Point point) const {
    const std::optional<StageFrame::Character> held = selected();
    if (!held || mSelection.agents().size() != 1) {
        return std::nullopt;
    }
    if (marks::hitsHandle(marks::turnHandleOf(bodyOf(*held), held->rotation, pixel()), point, pixel())) {
        return Grip::TurnHandle;
    }
    return marks::hitsHandle(sizeHandleOf(bodyOf(*held), pixel()), point, pixel()) ? std::optional(Grip::SizeHandle)
                                                                                   : std::nullopt;
}

bool SelectTool::press(Point point, Qt::KeyboardModifiers modifiers) {
    const bool arranges = !workspace().run().hasBegun();
    const std::optional<StageFrame::Character> held = selected();
    const std::optional<StageFrame::Character> hit = view().frame().at(point);
    mPressPoint = point;
    mHasMoved = false;
    mPressed = hit ? hit->id : 0;
    mAdds = arranges && modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    mWasSelected = (held && bodyOf(*held).contains(point)) || mSelection.isAt(point);
    if (const std::optional<Grip> handle = handleAt(point)) {
        mGrip = *handle;
        return true;
    }
    // With Ctrl, a box can begin anywhere, since a scene with a floor has no empty ground.
    mGrip = (hit || mWasSelected) && !(arranges && modifiers.testFlag(Qt::ControlModifier)) ? Grip::Body : Grip::Ground;
    if (!mWasSelected && !mAdds) {
        workspace().selectAgent(mPressed);
    }
    return arranges || selected().has_value();
}

bool SelectTool::beginDrag() {
    if (mGrip != Grip::Body) {
        return true;
    }
    if (!mWasSelected) {
        workspace().selectAgent(mPressed);
    }
    if (workspace().run().hasBegun()) {
        // In a game that uses the pointer, the drag was meant for the game.
        if (!workspace().run().program()->usesPointer) {
            workspace().tell(tr("Press Reset first, to move characters. Or press Teach, to show a rule."));
        }
    } else if (mSelection.isEmpty()) {
        workspace().explainScattered();
    } else {
        mSpan = spanOf(mSelection.placements());
    }
    return !mSelection.isEmpty();
}

void SelectTool::drag(Point point, bool free) {
    mPointer = point;
    mIsFree = free;
    if (!mHasMoved && QLineF(toQt(mPressPoint), toQt(point)).length() > slip * pixel()) {
        mHasMoved = true;
        mIsDragging = beginDrag();
    }
}

Point SelectTool::offset() const {
    const Point way = mPointer - mPressPoint;
    const double step = mIsFree ? 1 : space().grid;
    // One character snaps to the middle of a cell. Several move by whole cells, which keeps them as they stand.
    const Point wanted = mSelection.agents().size() == 1 && !mIsFree
                             ? cellCentre(mSpan.low + way, step) - mSpan.low
                             : Point{std::round(way.x / step), std::round(way.y / step)} * step;
    return keptInside(space(), mSpan, wanted);
}

double SelectTool::rotation() const {
    return marks::rotationToward(fromQt(mSelection.outline().center()), mPointer, mIsFree);
}

double SelectTool::side() const {
    // The body grows about its centre, so that its corner follows the pointer along the diagonal.
    const Point size = boxOf(mSelection.outline()).size();
    const Point way = mPointer - mPressPoint;
    const double factor = 1 + 2 * (way.x * size.x + way.y * size.y) / (size.x * size.x + size.y * size.y);
    const double wanted = factor * std::max(size.x, size.y);
    const double step = mIsFree ? 1 : space().grid / (wanted < space().grid ? 3 : 2);
    const Point scene = space().bounds().size();
    return std::clamp(std::round(wanted / step) * step, mIsFree ? 4 : step,
                      std::max({scene.x, scene.y, size.x, size.y}));
}

void SelectTool::release() {
    if (!mHasMoved) {
        click();
    } else if (std::exchange(mIsDragging, false)) {
        switch (mGrip) {
        case Grip::Body:
            mSelection.moveBy(offset());
            break;
        case Grip::TurnHandle:
            mSelection.turnTo(rotation());
            break;
        case Grip::SizeHandle:
            resizeClass(workspace(), side());
            break;
        case Grip::Ground:
            mSelection.addWithin(box());
            break;
        }
    }
    // In a run, a click is more likely meant for the game.
    if (!workspace().run().hasBegun() && workspace().selectedAgent() != 0) {
        workspace().showRules();
    }
}

void SelectTool::click() {
    if (mGrip == Grip::TurnHandle) {
        mSelection.turn();
    } else if (mAdds && mPressed != 0) {
        mSelection.toggle(mPressed);
    } else if (mWasSelected && mSelection.agents().size() > 1) {
        mSelection.select({});
        workspace().selectAgent(mPressed);
    } else if (mWasSelected) {
        selectBeneath();
    } else if (mGrip == Grip::SizeHandle && mPressed != 0) {
        workspace().selectAgent(mPressed);
    }
}

void SelectTool::selectBeneath() {
    std::vector<AgentId> stack;
    for (const StageFrame::Character& character : view().frame().allAt(mPressPoint)) {
        stack.push_back(character.id);
    }
    if (const auto place = std::ranges::find(stack, workspace().selectedAgent()); place != stack.end()) {
        workspace().selectAgent(place == stack.begin() ? stack.back() : *std::prev(place));
    }
}

void SelectTool::paint(QPainter& painter) const {
    if (mSelection.agents().size() > 1) {
        paintSeveral(painter);
    } else if (const std::optional<StageFrame::Character> held = selected(); held && !workspace().run().isPlaying()) {
        paintOne(painter, *held);
    }
    if (isDragging(Grip::Ground)) {
        tint(painter, {box()});
        marks::selection(painter, boxOf(box()));
    }
}

void SelectTool::paintOne(QPainter& painter, const StageFrame::Character& held) const {
    Box body = bodyOf(held);
    const double facing = isDragging(Grip::TurnHandle) ? rotation() : held.rotation;
    const Placement<Id>* placement = workspace().selectedPlacement();
    if (placement != nullptr && mIsDragging && mGrip != Grip::Ground) {
        dim(painter, {toQt(body)});
        Sprite sprite = appearance(workspace().project(), placement->type, facing, placement->picture);
        if (mGrip == Grip::SizeHandle) {
            sprite.size =
                sprite.size * (side() / std::max(mSelection.outline().width(), mSelection.outline().height()));
        }
        body = Box::around(held.centre + (mGrip == Grip::Body ? offset() : Point{}), sprite.size);
        paintSprite(painter, sprite, toQt(body.centre()));
    }
    marks::selection(painter, body);
    if (placement != nullptr) {
        marks::handle(painter, sizeHandleOf(body, pixel()), "resize");
        marks::handle(painter, marks::turnHandleOf(body, facing, pixel()), "reset");
    }
}

void SelectTool::paintSeveral(QPainter& painter) const {
    const bool areFew = mSelection.agents().size() <= mostPreviewed;
    const Point shift = isDragging(Grip::Body) ? offset() : Point{};
    const QRectF outline = mSelection.outline().translated(toQt(shift));
    if (areFew && isDragging(Grip::Body)) {
        dim(painter, mSelection.bodies());
        for (const Placement<Id>& placement : mSelection.placements()) {
            preview(painter, workspace().project(), placement, shift);
        }
    } else {
        tint(painter, areFew ? mSelection.bodies() : QList{outline});
    }
    marks::selection(painter, boxOf(outline));
}

} // namespace mimica
