#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateGoHome(const Clause& clause, const BranchContext& context) {
    const auto restore = [&](std::string_view attribute, std::string_view function) {
        return build::update(build::location(BranchContext::nameOf(clause.who()), attribute),
                             build::external(function, {{"who", subjectOf(clause)}}));
    };
    return asJump({restore("posX", "StartX"), restore("posY", "StartY"), restore("rotation", "StartRotation")}, clause,
                  context);
}

} // namespace

/// `who` goes back to where it started, and faces as it did then.
const Kind& goHome() {
    static const Kind kind{.name = "GoHome",
                           .parameters = {parameter::who()},
                           .action = translateGoHome,
                           .menu = {{.section = Section::Moves, .rank = 50, .icon = "home", .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
