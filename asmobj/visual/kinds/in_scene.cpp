#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateInScene(const Clause& clause, const BranchContext& context) {
    const Scene* scene = context.project.findScene(clause.reference("scene"));
    return clause.reference("scene") == Id::None ? build::constant(true)
                                                 : build::external("InScene", {{"scene", build::text(scene->name)}});
}

} // namespace

/// The scene that is running is this one. Without a scene, it holds in any.
const Kind& inScene() {
    static const Kind kind{.name = "InScene",
                           .parameters = {{"scene", Parameter::Type::Scene, Id::None}},
                           .condition = translateInScene,
                           .clashes =
                               [](const Clause& one, const Clause& other, bool /*isSolid*/) {
                                   return one.reference("scene") != other.reference("scene") &&
                                          one.reference("scene") != Id::None && other.reference("scene") != Id::None;
                               },
                           .menu = {{.section = Section::MoreConditions,
                                     .rank = 10,
                                     .icon = "scene",
                                     .submenuParameter = "scene",
                                     .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
