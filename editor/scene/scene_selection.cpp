#include "editor/scene/scene_selection.h"

#include "stage/render/sprite.h"

#include <numeric>

namespace mimica {

namespace {

/// Returns a function that gives the body of a placed character, and is quick enough for a crowd.
auto bodyFinder(const Project& project) {
    std::map<Id, Point> sizes;
    for (const CharacterClass& type : project.classes) {
        sizes[type.id] = project.bodyOf(type.id).size;
    }
    return [sizes](const Placement<Id>& one) { return toQt(Box::around(one.position, sizes.at(one.type))); };
}

} // namespace

Point keptInside(const Space& space, const Box& area, Point offset) {
    const auto along = [&](double low, double high, double length, double wanted) {
        const double back = std::max(0.0, std::floor((high + wanted - length) / space.grid) + 1);
        wanted -= back * space.grid;
        return wanted + std::max(0.0, std::ceil(-(low + wanted) / space.grid)) * space.grid;
    };
    const Point size = space.bounds().size();
    return {along(area.low.x, area.high.x, size.x, offset.x), along(area.low.y, area.high.y, size.y, offset.y)};
}

Box spanOf(const std::vector<Placement<Id>>& placements) {
    Box span{placements.front().position, placements.front().position};
    for (const Placement<Id>& one : placements) {
        span = {{std::min(span.low.x, one.position.x), std::min(span.low.y, one.position.y)},
                {std::max(span.high.x, one.position.x), std::max(span.high.y, one.position.y)}};
    }
    return span;
}

SceneSelection::SceneSelection(Workspace& workspace) : mWorkspace(workspace) {
    connect(&workspace, &Workspace::selectionChanged, this, &SceneSelection::follow);
    connect(&workspace, &Workspace::changed, this, [this](const ProjectPtr& before) {
        const bool holds =
            before && mPlaced == mWorkspace.scene().placements->size() && contains(mWorkspace.selectedAgent());
        holds ? measure() : follow();
    });
    connect(&workspace.run(), &Run::changed, this, [this] {
        if (isEmpty() != (mWorkspace.selectedPlacement() == nullptr)) {
            follow();
        }
    });
    follow();
}

void SceneSelection::follow() {
    mAgents.assign(mWorkspace.selectedPlacement() == nullptr ? 0 : 1, mWorkspace.selectedAgent());
    measure();
}

void SceneSelection::measure() {
    const std::vector<Placement<Id>>& placed = *mWorkspace.scene().placements;
    const auto bodyOf = bodyFinder(mWorkspace.project());
    mPlaced = placed.size();
    mBodies.clear();
    mOutline = {};
    for (const AgentId agent : mAgents) {
        mOutline |= mBodies.emplace_back(bodyOf(placed[agent - 1]));
    }
    Q_EMIT changed();
}

bool SceneSelection::isAt(Point point) const {
    return std::ranges::any_of(mBodies, [point](const QRectF& body) { return body.contains(toQt(point)); });
}

std::vector<Placement<Id>> SceneSelection::placements() const {
    const std::vector<Placement<Id>>& placed = *mWorkspace.scene().placements;
    std::vector<Placement<Id>> chosen;
    std::ranges::transform(mAgents, std::back_inserter(chosen), [&](AgentId agent) { return placed[agent - 1]; });
    return chosen;
}

void SceneSelection::select(std::vector<AgentId> agents) {
    std::ranges::sort(agents);
    agents.erase(std::ranges::unique(agents).begin(), agents.end());
    if (!std::ranges::binary_search(agents, mWorkspace.selectedAgent())) {
        mWorkspace.selectAgent(agents.empty() ? 0 : agents.back());
    }
    mAgents = std::move(agents);
    measure();
}

void SceneSelection::selectAll() {
    mWorkspace.rewindToEdit();
    std::vector<AgentId> all(mWorkspace.scene().placements->size());
    std::iota(all.begin(), all.end(), AgentId{1});
    select(std::move(all));
}

void SceneSelection::addWithin(const QRectF& area) {
    const std::vector<Placement<Id>>& placed = *mWorkspace.scene().placements;
    const auto bodyOf = bodyFinder(mWorkspace.project());
    std::vector<AgentId> agents = mAgents;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        if (bodyOf(placed[index]).intersects(area)) {
            agents.push_back(index + 1);
        }
    }
    select(std::move(agents));
}

void SceneSelection::toggle(AgentId agent) {
    if (agent > mWorkspace.scene().placements->size()) {
        mWorkspace.explainScattered();
        return;
    }
    std::vector<AgentId> agents = mAgents;
    if (std::erase(agents, agent) == 0) {
        agents.push_back(agent);
    }
    select(std::move(agents));
}

void SceneSelection::changeEach(const QString& description, const std::function<void(Placement<Id>&)>& change) {
    mWorkspace.editScene(description, [&](Scene& scene) {
        std::vector<Placement<Id>>& placed = scene.placements.edit();
        for (const AgentId agent : mAgents) {
            change(placed[agent - 1]);
        }
    });
}

void SceneSelection::moveBy(Point offset) {
    const Point kept = keptInside(mWorkspace.run().state().space, spanOf(placements()), offset);
    changeEach(tr("Move"), [kept](Placement<Id>& one) { one.position = one.position + kept; });
}

void SceneSelection::turn() {
    changeEach(tr("Turn"), [](Placement<Id>& one) { one.rotation = normalAngle(one.rotation + 90); });
}

void SceneSelection::turnTo(double rotation) {
    changeEach(tr("Turn"), [rotation](Placement<Id>& one) { one.rotation = rotation; });
}

void SceneSelection::remove() {
    mWorkspace.removePlaced({mAgents.begin(), mAgents.end()});
}

} // namespace mimica
