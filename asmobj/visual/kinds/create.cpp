#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

bool isBeside(const Clause& clause) {
    return clause.text("where") == "beside";
}

std::vector<Rule> translateCreate(const Clause& clause, const BranchContext& context) {
    const std::string name = BranchContext::nameOf(clause.id);
    const auto set = [&](std::string_view attribute, Expression value) {
        return build::update(build::location(name, attribute), std::move(value));
    };
    const auto beside = [](std::string_view axis, Expression distance) {
        return build::call("add", {build::location(selfName, axis), std::move(distance)});
    };
    std::vector<Rule> updates{set("posX", isBeside(clause) ? beside("posX", context.screenX(clause.offset()))
                                                           : emptyCell("EmptyCellX", clause, context)),
                              set("posY", isBeside(clause) ? beside("posY", context.screenY(clause.offset()))
                                                           : emptyCell("EmptyCellY", clause, context)),
                              set("rotation", context.screenAngle(clause.number("angle")))};
    if (const Id picture = clause.reference("picture"); picture != Id::None) {
        updates.push_back(set("image", context.pictureName(picture)));
    }
    for (const Clause& given : context.branch.actions) {
        if (given.who() == clause.id) {
            std::ranges::move(given.kind->action(given, context), std::back_inserter(updates));
        }
    }
    const Rule creation =
        build::create(name, context.project.classAt(clause.reference("class")).name, build::block(std::move(updates)));
    return {isBeside(clause) ? creation : ifAnyCellIsEmpty(clause, context, creation)};
}

void transformCreate(Clause& clause, const Transform& transform) {
    clause.setOffset(transform.offset(clause.offset())).set("angle", transform.angle(clause.number("angle")));
}

} // namespace

/// Makes a character, beside the actor or on any empty cell.
const Kind& create() {
    static const Kind kind{
        .name = "Create",
        .parameters = {parameter::type(), parameter::onlyIf(parameter::offset("x"), isBeside),
                       parameter::onlyIf(parameter::offset("y"), isBeside), parameter::angle(), parameter::picture(),
                       parameter::fromActor(parameter::choice("where", {"beside", "empty"})),
                       parameter::onlyIf(parameter::avoiding(),
                                         [](const Clause& clause) { return !isBeside(clause); })},
        .action = translateCreate,
        .needsActor = [](const Clause& clause, const BranchContext& /*context*/) { return isBeside(clause); },
        .role = Kind::Role::Creation,
        .bringsClass = true,
        .transform = transformCreate,
        .isPictured = isBeside};
    return kind;
}

} // namespace mimica::kinds
