#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateSceneStarts(const Clause& /*clause*/, const BranchContext& /*context*/) {
    return build::call("equal", {build::external("SceneAge", {}), build::number(0)});
}

} // namespace

/// Holds in the first step of a scene, each time that the scene starts.
const Kind& sceneStarts() {
    static const Kind kind{.name = "SceneStarts",
                           .condition = translateSceneStarts,
                           .menu = {{.section = Section::World, .rank = 43, .icon = "flag", .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
