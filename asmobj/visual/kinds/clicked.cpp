#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    return translation.isDirector() && clause.who() == Id::None
               ? build::external("StageClicked", {})
               : build::external("Clicked", {{"who", subjectOf(clause)}});
}

} // namespace

const Kind& clicked() {
    static const Kind kind{
        .name = "Clicked", .parameters = {parameter::who()}, .condition = translate, .needsActor = never};
    return kind;
}

} // namespace mimica::kinds
