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
        return build::call("add", {build::location(selfName, isX ? "posX" : "posY"),
                                   isX ? context.screenX(clause.offset()) : context.screenY(clause.offset())});
    }
    const double low = clause.number(isX ? "left" : "top");
    const double high = low + clause.number(isX ? "width" : "height");
    // The whole body stays in the area, where there is room for it.
    const Point size = context.project.bodyOf(clause.reference("class")).size;
    const double margin = std::min(isX ? size.x : size.y, high - low) / 2;
    Expression draw = build::call("randomInteger",
                                  {build::number(std::round(low + margin)), build::number(std::round(high - margin))});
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
    return {isOnEmptyCell(clause) ? ifAnyCellIsEmpty(clause, context, creation) : creation};
}

void transformCreate(Clause& clause, const Transform& transform) {
    clause.setOffset(transform.offset(clause.offset())).set("angle", transform.angle(clause.number("angle")));
}

} // namespace

/// Makes a character, beside the actor, on any empty cell, or at a random place in an area of the scene.
const Kind& create() {
    static const Kind kind{
        .name = "Create",
        .parameters = {parameter::type(), parameter::onlyIf(parameter::offset("x"), isBeside),
                       parameter::onlyIf(parameter::offset("y"), isBeside), parameter::angle(), parameter::picture(),
                       parameter::choice("where", {"beside", "empty", "area"}),
                       parameter::onlyIf(parameter::avoiding(), isOnEmptyCell), areaSide("left", 0), areaSide("top", 0),
                       areaSide("width", defaultGrid), areaSide("height", defaultGrid)},
        .action = translateCreate,
        .needsActor = [](const Clause& clause, const BranchContext& /*context*/) { return isBeside(clause); },
        .role = Kind::Role::Creation,
        .bringsClass = true,
        .transform = transformCreate,
        .isPictured = isBeside,
        .namesPlace = isInArea};
    return kind;
}

} // namespace mimica::kinds
