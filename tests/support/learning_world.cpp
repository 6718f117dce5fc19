#include "tests/support/learning_world.h"

#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/example_edits.h"
#include "asmobj/visual/translate/translate.h"
#include "interpreter/learn/level_example.h"
#include "interpreter/start.h"
#include "interpreter/step.h"

namespace mimica::test {
namespace {

Scene sceneOfRows(const Project& project, const LearningWorld::Rows& rows) {
    return withLevel(project.scenes.front(), orFail(readRowCells(rows, project.legend)), project.legend, project.grid);
}

Input inputOfKey(const std::string& key) {
    Input input;
    if (!key.empty()) {
        input.press(keyNames.find(key).value());
    }
    return input;
}

} // namespace

LearningWorld::LearningWorld()
    : obstacle(edits::addClass(project, "Obstacle", rootClassId)), wall(edits::addClass(project, "Wall", obstacle)),
      rock(edits::addClass(project, "Rock", obstacle)), food(edits::addClass(project, "Food", rootClassId)),
      box(edits::addClass(project, "Box", rootClassId)), animal(edits::addClass(project, "Animal", rootClassId)),
      ant(edits::addClass(project, "Ant", animal)), bug(edits::addClass(project, "Bug", animal)) {
    project.legend = {{U'.'}, {U'#', {{wall}}}, {U'R', {{rock}}}, {U'*', {{food}}}, {U'B', {{box}}}, {U'A', {{ant}}}};
    for (const auto& [symbol, rotation] : {std::pair(U'>', 0.0), {U'^', 90}, {U'<', 180}, {U'v', 270}}) {
        project.legend.push_back({symbol, {{.type = bug, .rotation = rotation}}});
    }
}

Clause LearningWorld::made(Clause clause) {
    clause.id = project.newId();
    return clause;
}

Clause LearningWorld::at(Id type, int x, int y, bool isNegated) {
    Clause area = made(Clause::of(kinds::area()).set("class", type).setOffset({30.0 * x, 30.0 * y}));
    area.negated = isNegated;
    return area;
}

Clause LearningWorld::move(int x, int y, Id who) {
    return made(Clause::of(kinds::move()).setOffset({30.0 * x, 30.0 * y}).set("who", who));
}

Clause LearningWorld::turn(double angle) {
    return made(Clause::of(kinds::turn()).set("angle", angle));
}

Branch LearningWorld::branch(std::vector<Clause> conditions, std::vector<Clause> actions) {
    return {project.newId(), std::move(conditions), std::move(actions)};
}

Id LearningWorld::addCard(Id owner, std::vector<Branch> branches, Frame frame, Symmetry symmetry) {
    const Id id = project.newId();
    project.classAt(owner).cards.push_back(
        {.id = id, .frame = frame, .branches = std::move(branches), .symmetry = symmetry});
    return id;
}

Example& LearningWorld::correct(const Rows& before, const Rows& after, const std::string& key, Id type) {
    type = type == Id::None ? bug : type;
    remember(project, StagePairReader(project, type)
                          .exampleOf(sceneOfRows(project, before), inputOfKey(key), sceneOfRows(project, after))
                          .value());
    return project.classAt(type).examples.back();
}

LearningWorld::Rows LearningWorld::after(const Rows& before, const std::string& key, std::uint64_t seed) const {
    Project staged = project;
    staged.scenes.front() = sceneOfRows(project, before);
    const ProgramPtr program = orFail(compile(orFail(translate(staged))));
    State state = orFail(start(*program, SeededChance(seed)));
    orFail(step(*program, state, inputOfKey(key), SeededChance(seed)));
    Rows rows(before.size(), std::string(before.front().size(), '.'));
    for (const LegendEntry& entry : project.legend) {
        for (const AgentRef agent : entry.placements.empty() ? std::vector<AgentRef>() : state.agentsById()) {
            const Placement<Id> one = placementOf(*program, state, agent);
            if (one.type == entry.placements.front().type &&
                (one.type != bug || one.rotation == entry.placements.front().rotation)) {
                rows.at(static_cast<std::size_t>(one.position.y / 30))
                    .at(static_cast<std::size_t>(one.position.x / 30)) = static_cast<char>(entry.symbol);
            }
        }
    }
    return rows;
}

} // namespace mimica::test
