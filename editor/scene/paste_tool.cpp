#include "editor/scene/paste_tool.h"

#include "editor/core/widgets/marks.h"
#include "editor/scene/lay_down.h"
#include "editor/scene/piece.h"

namespace mimica {

PasteTool::PasteTool(Workspace& workspace, FrameView& view, SceneSelection& selection, ProjectPtr source,
                     std::vector<Placement<Id>> placements)
    : SceneTool(workspace, view), mSelection(selection), mSource(std::move(source)), mPlacements(std::move(placements)),
      mSpan(spanOf(mPlacements)) {}

bool PasteTool::press(Point point, Qt::KeyboardModifiers modifiers) {
    drag(point, modifiers.testFlag(Qt::ShiftModifier));
    return true;
}

void PasteTool::drag(Point point, bool free) {
    const double step = free ? 1 : space().grid;
    mOffset = cellCentre(point, step) - cellCentre(span().centre(), step);
}

void PasteTool::release() {
    const Point shift = offset();
    const Box bounds = space().bounds();
    std::vector<std::size_t> indexes;
    std::size_t leftOut = 0;
    const bool pasted = workspace().document().edit(tr("Paste"), [&](Project& project) {
        std::vector<Placement<Id>> arrivals = carriedOver(*mSource, mPlacements, project);
        for (Placement<Id>& arrival : arrivals) {
            arrival.position = arrival.position + shift;
        }
        leftOut = std::erase_if(arrivals, [&](const Placement<Id>& one) { return !bounds.contains(one.position); });
        indexes = layDown(project, project.scenes.at(workspace().sceneIndex()), std::move(arrivals));
    });
    if (!pasted) {
        return;
    }
    std::vector<AgentId> agents;
    std::ranges::transform(indexes, std::back_inserter(agents), [](std::size_t index) { return index + 1; });
    mSelection.select(std::move(agents));
    if (leftOut > 0) {
        workspace().tell(tr("This scene is too small for all of it. Characters left out: %1.").arg(leftOut));
    }
}

void PasteTool::paint(QPainter& painter) const {
    const Point shift = offset();
    const Box area = Box{span().low + shift, span().high + shift}.grown(Point{0.5, 0.5} * space().grid);
    tint(painter, {toQt(area)});
    if (mPlacements.size() <= mostPreviewed) {
        painter.save();
        painter.scale(scale(), scale());
        for (const Placement<Id>& placement : mPlacements) {
            preview(painter, *mSource, placement, shift * (1 / scale()));
        }
        painter.restore();
    }
    marks::selection(painter, area);
}

} // namespace mimica
