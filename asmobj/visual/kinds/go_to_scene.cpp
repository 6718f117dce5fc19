#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateGoToScene(const Clause& clause, const BranchContext& context) {
    if (clause.reference("scene") == Id::None) {
        return {build::command("RestartScene", {})};
    }
    return {build::command("GoToScene",
                           {{"scene", build::text(context.project.findScene(clause.reference("scene"))->name)}})};
}

} // namespace

/// Goes to another scene, or starts the running one again.
const Kind& goToScene() {
    static const Kind kind{.name = "GoToScene",
                           .parameters = {{"scene", Parameter::Type::Scene, Id::None}},
                           .action = translateGoToScene,
                           .menu = {{.section = Section::Game, .rank = 20, .icon = "scene"}}};
    return kind;
}

} // namespace mimica::kinds
