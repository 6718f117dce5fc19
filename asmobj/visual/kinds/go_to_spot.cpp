#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateGoToSpot(const Clause& clause, const BranchContext& context) {
    const Expression x = wholeNumber(clause, context, "x");
    const Expression y = wholeNumber(clause, context, "y");
    std::vector<Rule> here = asJump(placeRules(clause.who(), x, y), clause, context);
    const Scene* scene =
        clause.reference("scene") == Id::None ? nullptr : context.project.findScene(clause.reference("scene"));
    if (scene == nullptr) {
        return here;
    }
    const Expression name = build::text(scene->name);
    return {build::conditional(
        build::external("InScene", {{"scene", name}}), build::block(std::move(here)),
        build::command("Travel", {{"who", subjectOf(clause)}, {"scene", name}, {"x", x}, {"y", y}}))};
}

} // namespace

/// `who` goes to a spot of the running scene, or of another scene, which then starts.
const Kind& goToSpot() {
    static const Kind kind{.name = "GoToSpot",
                           .parameters = {parameter::who(),
                                          {"scene", Parameter::Type::Scene, Id::None},
                                          parameter::length("x", defaultGrid / 2.0, 0),
                                          parameter::length("y", defaultGrid / 2.0, 0)},
                           .action = translateGoToSpot,
                           .namesPlace = [](const Clause& /*clause*/) { return true; },
                           .menu = {{.section = Section::Moves, .rank = 60, .icon = "door", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
