#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateClicked(const Clause& clause, const BranchContext& context) {
    return context.isDirector() && clause.who() == Id::None ? build::external("StageClicked", {})
                                                            : build::external("Clicked", {{"who", subjectOf(clause)}});
}

} // namespace

/// The player has clicked on `who`. For the Director itself, any click on the stage counts.
const Kind& clicked() {
    static const Kind kind{
        .name = "Clicked",
        .parameters = {parameter::who()},
        .condition = translateClicked,
        .needsActor = never,
        .menu = {
            {.section = Section::Mouse, .rank = 10, .icon = "pointer", .opensForm = false},
            {.section = Section::Tests, .rank = 60, .icon = "pointer", .subject = Subject::Other, .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
