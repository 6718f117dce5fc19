#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateChance(const Clause& clause, const BranchContext& context) {
    const Expression probability = (context.amount(clause, "percent") / 100).expression();
    return clause.who() == Id::None ? build::call("chance", {probability})
                                    : build::call("chanceFor", {probability, subjectOf(clause)});
}

} // namespace

/// Holds `percent` times in a hundred. As a test on found characters, it is drawn separately for each of them.
const Kind& chance() {
    static const Kind kind{.name = "Chance",
                           .parameters = {parameter::number("percent", 50, 0, 100), parameter::who()},
                           .condition = translateChance,
                           .needsActor = never,
                           .isRandom = true,
                           .menu = {{.section = Section::Tests, .rank = 80, .icon = "dice", .subject = Subject::Other},
                                    {.section = Section::World, .rank = 30, .icon = "dice"}}};
    return kind;
}

} // namespace mimica::kinds
