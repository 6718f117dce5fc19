#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateSceneStarts(const Clause& clause, const BranchContext& context) {
    return build::call("and", {build::call("equal", {build::external("SceneAge", {}), build::number(0)}),
                               inScene().condition(clause, context)});
}

} // namespace

/// Holds in the first step of a scene, each time that it starts. Without a scene, it holds for any.
const Kind& sceneStarts() {
    static const Kind kind{
        .name = "SceneStarts",
        .parameters = {{"scene", Parameter::Type::Scene, Id::None}},
        .condition = translateSceneStarts,
        .menu = {
            {.section = Section::Time, .rank = 20, .icon = "flag", .submenuParameter = "scene", .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
