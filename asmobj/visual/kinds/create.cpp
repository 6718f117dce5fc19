#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

bool isBeside(const Clause& clause) {
    return clause.text("where") == "beside";
}

bool isOnEmptyCell(const Clause& clause) {
    return clause.text("where") == "empty";
}

bool isInArea(const Clause& clause) {
    return clause.text("where") == "area";
}

/// One coordinate of the new character. A draw is keyed by its id, so only one of an area's two draws has the clause's.
Expression birthplaceOf(const Clause& clause, const BranchContext& context, bool isX) {
    if (isOnEmptyCell(clause)) {
        return emptyCell(isX ? "EmptyCellX" : "EmptyCellY", clause, context);
    }
    if (isBeside(clause)) {
        return build::call(
            "add", {build::location(selfName, isX ? "posX" : "posY"),
                    isX ? context.screenX(context.offsetOf(clause)) : context.screenY(context.offsetOf(clause))});
    }
    const Amount low = context.amount(clause, isX ? "left" : "top");
    const Amount high = low + context.amount(clause, isX ? "width" : "height");
    // The whole body stays in the area, where there is room for it.
    const Point size = context.project.bodyOf(context.classOf(clause.id)).size;
    const Amount margin = (high - low).atMost(isX ? size.x : size.y) / 2;
    Expression draw =
        build::call("randomInteger", {(low + margin).rounded().expression(), (high - margin).rounded().expression()});
    draw.id = isX ? clause.id : Id::None;
    return draw;
}

Parameter areaSide(std::string_view name, double initial) {
    return parameter::omittedIfInitial(parameter::onlyIf(parameter::length(name, initial, 0), isInArea));
}

std::vector<Rule> translateCreate(const Clause& clause, const BranchContext& context) {
    const std::string name = BranchContext::nameOf(clause.id);
    const auto set = [&](std::string_view attribute, Expression value) {
        return build::update(build::location(name, attribute), std::move(value));
    };
    std::vector<Rule> updates{set("posX", birthplaceOf(clause, context, true)),
                              set("posY", birthplaceOf(clause, context, false)),
                              set("rotation", context.screenAngle(context.amount(clause, "angle")))};
    if (const Id picture = clause.reference("picture"); picture != Id::None) {
        updates.push_back(set("image", context.pictureName(picture)));
    }
    for (const Clause& given : context.branch.actions) {
        if (given.who() == clause.id) {
            std::ranges::move(given.kind->action(given, context), std::back_inserter(updates));
        }
    }
    Rule creation =
        build::create(name, context.project.classAt(context.classOf(clause.id)).name, build::block(std::move(updates)));
    creation.inherited = clause.flag("own");
    return {isOnEmptyCell(clause) ? ifAnyCellIsEmpty(clause, context, creation) : creation};
}

void transformCreate(Clause& clause, const Transform& transform) {
    transform.turnOffset(clause);
    transform.turnAngle(clause);
}

} // namespace

/// Makes a character, beside the actor, on any empty cell, or at a random place in an area of the scene. With `own`, it
/// is of the actor's own class, and has its values.
const Kind& create() {
    static const Kind kind{
        .name = "Create",
        .parameters = {parameter::onlyIf(parameter::type(), [](const Clause& clause) { return !clause.flag("own"); }),
                       parameter::omittedIfInitial(parameter::flag("own")),
                       parameter::onlyIf(parameter::offset("x"), isBeside),
                       parameter::onlyIf(parameter::offset("y"), isBeside), parameter::angle(), parameter::picture(),
                       parameter::choice("where", {"beside", "empty", "area"}),
                       parameter::onlyIf(parameter::avoiding(), isOnEmptyCell), areaSide("left", 0), areaSide("top", 0),
                       areaSide("width", defaultGrid), areaSide("height", defaultGrid)},
        .action = translateCreate,
        .needsActor = [](const Clause& clause,
                         const BranchContext& /*context*/) { return isBeside(clause) || clause.flag("own"); },
        .role = Kind::Role::Creation,
        .bringsClass = true,
        .transform = transformCreate,
        .isPictured = [](const Clause& clause) { return isBeside(clause) && !clause.flag("own"); },
        .namesPlace = isInArea};
    return kind;
}

} // namespace mimica::kinds
