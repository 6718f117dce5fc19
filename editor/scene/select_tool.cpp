#include "editor/scene/select_tool.h"

#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/portraits.h"

namespace mimica {

namespace {

/// How many screen pixels the pointer may move before a click becomes a drag.
constexpr int slip = 6;

Box bodyOf(const StageFrame::Character& character) {
    return Box::around(character.centre, character.sprite.size);
}

} // namespace

std::optional<StageFrame::Character> SelectTool::selected() const {
    return view().frame().find(workspace().selectedAgent());
}

bool SelectTool::press(Point point) {
    mPressPoint = point;
    mDragged = false;
    const std::optional<StageFrame::Character> held = selected();
    if (held && workspace().selectedPlacement() != nullptr &&
        marks::hitsHandle(marks::turnHandleOf(bodyOf(*held), held->rotation, pixel()), point, pixel())) {
        mGrip = Grip::TurnHandle;
        return true;
    }
    mGrip = Grip::Body;
    mWasSelected = held && bodyOf(*held).contains(point);
    if (!mWasSelected) {
        const std::optional<StageFrame::Character> hit = view().frame().at(point);
        workspace().selectAgent(hit ? hit->id : 0);
    }
    return selected().has_value();
}

void SelectTool::drag(Point point, bool free) {
    if (!mDragged && QLineF(toQt(mPressPoint), toQt(point)).length() <= slip * pixel()) {
        return;
    }
    const bool begins = !std::exchange(mDragged, true);
    const Placement<Id>* placement = workspace().selectedPlacement();
    if (placement == nullptr) {
        if (begins && !workspace().run().hasBegun() && workspace().selectedAgent() != 0) {
            workspace().explainScattered();
        } else if (begins) {
            workspace().tell(tr("Press Reset first, to move characters. Or press Teach, to show a rule."));
        }
        return;
    }
    mDraft = mDraft.value_or(*placement);
    const Space& space = view().frame().space;
    const Point moved = placement->position + point - mPressPoint;
    const Point place = free ? Point{std::round(moved.x), std::round(moved.y)} : cellCentre(moved, space.grid);
    if (mGrip == Grip::TurnHandle) {
        mDraft->rotation = marks::rotationToward(placement->position, point, free);
    } else if (space.bounds().contains(place)) {
        mDraft->position = place;
    }
}

void SelectTool::release() {
    // In a run, a click is more likely meant for the game.
    if (!workspace().run().hasBegun() && workspace().selectedAgent() != 0) {
        workspace().showRules();
    }
    const Placement<Id>* placement = workspace().selectedPlacement();
    std::optional<Placement<Id>> draft = std::exchange(mDraft, std::nullopt);
    if (!mDragged && mGrip == Grip::TurnHandle && placement != nullptr) {
        draft = *placement;
        draft->rotation = normalAngle(draft->rotation + 90);
    }
    if (draft) {
        workspace().replaceSelected(mGrip == Grip::TurnHandle ? tr("Turn") : tr("Move"), *draft);
    } else if (!mDragged && mWasSelected) {
        selectBeneath();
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
    const std::optional<StageFrame::Character> held = selected();
    if (!held || workspace().run().isPlaying()) {
        return;
    }
    Box body = bodyOf(*held);
    double rotation = held->rotation;
    if (mDraft) {
        QColor cover = view().frame().background;
        cover.setAlpha(200);
        painter.fillRect(toQt(body), cover);
        body = Box::around(mDraft->position, body.size());
        rotation = mDraft->rotation;
        paintSprite(painter, appearance(workspace().project(), mDraft->type, rotation, mDraft->picture),
                    toQt(body.centre()));
    }
    marks::selection(painter, body);
    if (workspace().selectedPlacement() != nullptr) {
        marks::handle(painter, marks::turnHandleOf(body, rotation, pixel()), "reset");
    }
}

} // namespace mimica
