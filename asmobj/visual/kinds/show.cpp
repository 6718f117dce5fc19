#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateShow(const Clause& clause, const BranchContext& context) {
    return {build::update(build::location(BranchContext::nameOf(clause.who()), "image"),
                          context.pictureName(clause.reference("picture")))};
}

} // namespace

/// `who` changes its picture.
const Kind& show() {
    static const Kind kind{.name = "Show",
                           .parameters = {parameter::who(), parameter::picture()},
                           .action = translateShow,
                           .isPictured = alwaysPictured};
    return kind;
}

} // namespace mimica::kinds
