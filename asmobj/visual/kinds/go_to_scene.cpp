#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    if (clause.reference("scene") == Id::None) {
        return {build::command("RestartScene", {})};
    }
    return {build::command("GoToScene",
                           {{"scene", build::text(translation.project.findScene(clause.reference("scene"))->name)}})};
}

} // namespace

const Kind& goToScene() {
    static const Kind kind{
        .name = "GoToScene", .parameters = {{"scene", Parameter::Type::Scene, Id::None}}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
