#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateJump(const Clause& clause, const BranchContext& context) {
    const std::string who = BranchContext::nameOf(clause.who());
    return {ifAnyCellIsEmpty(
        clause, context,
        build::block(asJump({build::update(build::location(who, "posX"), emptyCell("EmptyCellX", clause, context)),
                             build::update(build::location(who, "posY"), emptyCell("EmptyCellY", clause, context))},
                            clause, context)))};
}

} // namespace

/// `who` moves to an empty cell, picked at random.
const Kind& jump() {
    static const Kind kind{.name = "Jump",
                           .parameters = {parameter::who(), parameter::avoiding()},
                           .action = translateJump,
                           .menu = {{.section = Section::Moves, .rank = 70, .icon = "dice"}}};
    return kind;
}

} // namespace mimica::kinds
