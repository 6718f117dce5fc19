#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateMarked(const Clause& clause, const BranchContext& context) {
    const std::string& place = context.project.net.findPlace(clause.reference("place"))->name;
    return build::call("greater", {build::worldVariable(place), build::number(0)});
}

} // namespace

/// A place of the project's Petri net has a token.
const Kind& marked() {
    static const Kind kind{.name = "Marked",
                           .parameters = {{"place", Parameter::Type::Place, Id::None}},
                           .condition = translateMarked,
                           .menu = {{.section = Section::MoreConditions,
                                     .rank = 60,
                                     .icon = "token",
                                     .submenuParameter = "place",
                                     .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
