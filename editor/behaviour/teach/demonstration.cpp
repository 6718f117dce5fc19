#include "editor/behaviour/teach/demonstration.h"

#include "asmobj/visual/clauses/kinds.h"
#include "editor/core/document/document.h"
#include "interpreter/resolve/lifetimes.h"
#include "interpreter/start.h"

#include <algorithm>

namespace mimica {

Result<Demonstration> Demonstration::practice(ProjectPtr project, Id type, std::size_t sceneIndex) {
    return attempt([&] {
        constexpr int columns = 11;
        constexpr int rows = 9;
        Project staged = *project;
        // The other scenes stay, since rules may name them.
        Scene& scene = staged.scenes.at(sceneIndex);
        scene.columns = columns;
        scene.rows = rows;
        scene.edges = Edges::Block;
        scene.placements.edit() = {{.type = type, .position = Point{columns, rows} * (staged.grid / 2.0)}};
        scene.fills.clear();
        ProgramPtr program = orFail(programOf(staged));
        State state = withOffstageAgents(orFail(start(*program, SeededChance(1), sceneIndex)));
        return Demonstration{std::move(project), std::make_shared<const Project>(std::move(staged)), std::move(program),
                             std::move(state), 1};
    });
}

Id Demonstration::actorClass() const {
    return bystander(actor).figure.type;
}

Point Demonstration::origin() const {
    return state.position(state.find(actor).value_or(AgentRef{}));
}

Sketch Demonstration::blankSketch() const {
    const Figure figure = bystander(actor).figure;
    Sketch sketch(project, figure.type, figure.before.rotation, figure.before.picture);
    // A button is there to be clicked.
    if (const std::optional<Label>& label = project->classAt(figure.type).label; label && label->isButton) {
        sketch.put(Clause::of(kinds::clicked()));
    }
    return sketch;
}

SelectableFigure Demonstration::bystander(AgentId agent) const {
    const AgentRef stored = state.find(agent).value_or(AgentRef{});
    const auto picture =
        std::ranges::find(project->pictures, state.texts->text(state.value(stored, slot::image)), &Picture::name);
    const Pose pose{state.position(stored) - origin(), state.value(stored, slot::rotation),
                    picture == project->pictures.end() ? Id::None : picture->id};
    return {{Id::None, program->classes[stored.table].id, pose, pose}, agent};
}

} // namespace mimica
