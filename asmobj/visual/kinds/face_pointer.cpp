#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateFacePointer(const Clause& clause, const BranchContext& /*context*/) {
    const Expression x = towardPointer(Id::None, "X");
    const Expression y = towardPointer(Id::None, "Y");
    const Expression angle = build::call("add", {build::call("atan2", {build::call("negate", {y}), x}),
                                                 build::number(clause.text("way") == "away" ? 180 : 0)});
    // projX rounds away the last bits of atan2, which differ between systems.
    const Rule turn = build::update(build::location(selfName, "rotation"),
                                    build::call("projX", {angle, build::number(0), build::number(0)}));
    return {oncePointerIsKnown(
        build::conditional(build::call("greater", {build::call("hypot", {x, y}), build::number(0)}), turn))};
}

} // namespace

/// The actor turns toward the pointer, or away from it.
const Kind& facePointer() {
    static const Kind kind{.name = "FacePointer",
                           .parameters = {parameter::choice("way", {"toward", "away"}), parameter::first()},
                           .action = translateFacePointer,
                           .needsActor = always,
                           .menu = {{.section = Section::Turns,
                                     .rank = 10,
                                     .icon = "pointer",
                                     .subject = Subject::Actor,
                                     .opensForm = false,
                                     .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
