#include "asmobj/visual/glide.h"
#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> moveOf(const std::string& who, const Clause& clause, const Translation& translation) {
    if (isGlide(clause)) {
        return {startGlide(who, translation.screenX(clause.offset()), translation.screenY(clause.offset()), clause)};
    }
    const auto along = [&](std::string_view axis, Expression distance) {
        const Expression position = build::location(who, axis);
        return clause.flag("adds") ? build::add(position, std::move(distance))
                                   : build::update(position, build::call("add", {position, std::move(distance)}));
    };
    return {along("posX", translation.screenX(clause.offset())), along("posY", translation.screenY(clause.offset()))};
}

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    std::vector<Rule> rules = moveOf(Translation::nameOf(clause.who()), clause, translation);
    if (clause.flag("row") && clause.who() != Id::None) {
        const std::string next = Translation::nameOf(clause.id);
        Expression inRow = build::external("Row", {{"found", build::variable(next)},
                                                   {"base", subjectOf(clause)},
                                                   {"x", translation.screenX(clause.offset())},
                                                   {"y", translation.screenY(clause.offset())}});
        rules.push_back(build::forAll(next, translation.project.classAt(translation.classOf(clause.who())).name,
                                      std::move(inRow), build::block(moveOf(next, clause, translation))));
    }
    return rules;
}

} // namespace

const Kind& move() {
    static const Kind kind{
        .name = "Move",
        .parameters = {parameter::who(), parameter::distance("x"), parameter::distance("y"),
                       parameter::onlyIf(parameter::flag("adds"),
                                         [](const Clause& clause) { return !isGlide(clause); }),
                       parameter::onlyIf(parameter::flag("row"),
                                         [](const Clause& clause) { return clause.who() != Id::None; }),
                       parameter::rare(parameter::number("over", 1, 1, limits::cueSteps)),
                       parameter::rare(parameter::onlyIf(parameter::flag("eased"), isGlide))},
        .action = translate};
    return kind;
}

} // namespace mimica::kinds
