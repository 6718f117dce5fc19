#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const std::string who = Translation::nameOf(clause.who());
    return {ifAnyCellIsEmpty(
        clause, translation,
        build::block({build::update(build::location(who, "posX"), emptyCell("EmptyCellX", clause, translation)),
                      build::update(build::location(who, "posY"), emptyCell("EmptyCellY", clause, translation))}))};
}

} // namespace

const Kind& jump() {
    static const Kind kind{
        .name = "Jump", .parameters = {parameter::who(), parameter::avoiding()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
