#include "asmobj/visual/clauses/parameters.h"
#include "asmobj/visual/clauses/physics.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateLeap(const Clause& clause, const BranchContext& context) {
    const double pull = pullOn(context.project, context.classOf(clause.who()));
    if (pull == 0) {
        return {};
    }
    // The character rises by this speed less one pull, then less two, and so on. Those rises add up to the height.
    const Amount speed = pull / 2 + (pull * pull / 4 + 2 * pull * context.bounded(clause, "height")).squareRoot();
    const std::string who = BranchContext::nameOf(clause.who());
    const Rule jump = build::update(build::location(who, fallAttribute), (0 - speed).expression());
    const Expression stands = build::call("equal", {roomToFall(who, build::number(1)), build::number(0)});
    return {clause.flag("inTheAir") ? jump : build::conditional(stands, jump)};
}

} // namespace

/// `who` jumps so high, if it has gravity and stands on something.
const Kind& leap() {
    static const Kind kind{.name = "Leap",
                           .parameters = {parameter::who(), parameter::length("height", 2.5 * defaultGrid, 0),
                                          parameter::flag("inTheAir")},
                           .action = translateLeap,
                           .menu = {{.section = Section::Moves, .rank = 30, .icon = "leap", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
