#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

bool isBeside(const Clause& clause) {
    return clause.text("where") == "beside";
}

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const std::string name = Translation::nameOf(clause.id);
    const auto set = [&](std::string_view attribute, Expression value) {
        return build::update(build::location(name, attribute), std::move(value));
    };
    const auto beside = [](std::string_view axis, Expression distance) {
        return build::call("add", {build::location(selfName, axis), std::move(distance)});
    };
    std::vector<Rule> updates{set("posX", isBeside(clause) ? beside("posX", translation.screenX(clause.offset()))
                                                           : emptyCell("EmptyCellX", clause, translation)),
                              set("posY", isBeside(clause) ? beside("posY", translation.screenY(clause.offset()))
                                                           : emptyCell("EmptyCellY", clause, translation)),
                              set("rotation", translation.screenAngle(clause.number("angle")))};
    if (const Id picture = clause.reference("picture"); picture != Id::None) {
        updates.push_back(set("image", translation.pictureName(picture)));
    }
    for (const Clause& given : translation.branch.actions) {
        if (given.who() == clause.id) {
            std::ranges::move(given.kind->action(given, translation), std::back_inserter(updates));
        }
    }
    const Rule creation = build::create(name, translation.project.classAt(clause.reference("class")).name,
                                        build::block(std::move(updates)));
    return {isBeside(clause) ? creation : ifAnyCellIsEmpty(clause, translation, creation)};
}

} // namespace

const Kind& create() {
    static const Kind kind{
        .name = "Create",
        .parameters = {parameter::type(), parameter::onlyIf(parameter::distance("x"), isBeside),
                       parameter::onlyIf(parameter::distance("y"), isBeside), parameter::angle(), parameter::picture(),
                       parameter::choice("where", {"beside", "empty"}),
                       parameter::onlyIf(parameter::avoiding(),
                                         [](const Clause& clause) { return !isBeside(clause); })},
        .action = translate,
        .needsActor = [](const Clause& clause, const Translation& /*translation*/) { return isBeside(clause); }};
    return kind;
}

} // namespace mimica::kinds
