#include "asmobj/visual/translate/storyboard.h"

#include "asmobj/model/build.h"
#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/project/locate.h"

#include <algorithm>

namespace mimica {

void addSceneEndings(const Project& project, std::vector<NamedRule>& sceneRules) {
    using namespace build;
    for (std::size_t index = 0; index < project.scenes.size(); ++index) {
        const Scene& scene = project.scenes[index];
        requireWithin("untilStep", scene.until.steps, 0, limits::durationSteps, scene.source);
        std::vector<Expression> endings;
        if (scene.until.steps > 0) {
            // The step that has just been taken is not counted yet.
            endings.push_back(call("greaterOrEqual", {external("SceneAge", {}), number(scene.until.steps - 1)}));
        }
        if (!scene.until.message.empty()) {
            endings.push_back(external("MessageSent", {{"message", text(scene.until.message)}}));
        }
        if (endings.empty()) {
            continue;
        }
        Rule cut = conditional(call("or", std::move(endings)),
                               index + 1 == project.scenes.size()
                                   ? end(Outcome::Stopped)
                                   : command("GoToScene", {{"scene", text(project.scenes[index + 1].name)}}));
        cut.label = scene.name;
        setSourcePosition(cut, scene.source);
        if (const auto goals = std::ranges::find(sceneRules, scene.name, &NamedRule::name); goals != sceneRules.end()) {
            goals->rule = block({std::move(goals->rule), std::move(cut)});
        } else {
            sceneRules.push_back({scene.name, std::move(cut), scene.source});
        }
    }
}

std::optional<std::uint64_t> lengthOf(const Project& project, std::size_t firstScene) {
    std::uint64_t steps = 0;
    for (const Scene& scene : std::span(project.scenes).subspan(firstScene)) {
        if (scene.until.steps == 0) {
            return std::nullopt;
        }
        steps += static_cast<std::uint64_t>(scene.until.steps);
    }
    return steps;
}

} // namespace mimica
