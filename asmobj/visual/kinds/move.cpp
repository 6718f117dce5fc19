#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> moveOf(const std::string& who, const Clause& clause, const BranchContext& context) {
    const Offset whole = context.offsetOf(clause);
    if (isGlide(clause)) {
        return {startGlide(who, context.screenX(whole), context.screenY(whole), wholeNumber(clause, context, "over"),
                           clause)};
    }
    const auto along = [&](std::string_view axis, Expression distance) {
        const Expression position = build::location(who, axis);
        return clause.flag("adds") ? build::add(position, std::move(distance))
                                   : build::update(position, build::call("add", {position, std::move(distance)}));
    };
    const Amount pace = context.amount(clause, "pace");
    const Amount share = pace.fixed() == 0 ? 1 : pace * secondsATurn(context.project, context.owner);
    const Offset offset{whole.x * share, whole.y * share};
    return {along("posX", context.screenX(offset)), along("posY", context.screenY(offset))};
}

std::vector<Rule> translateMove(const Clause& clause, const BranchContext& context) {
    std::vector<Rule> rules = moveOf(BranchContext::nameOf(clause.who()), clause, context);
    if (clause.flag("row") && clause.who() != Id::None) {
        const std::string next = BranchContext::nameOf(clause.id);
        Expression inRow = build::external("Row", {{"found", build::variable(next)},
                                                   {"base", subjectOf(clause)},
                                                   {"x", context.screenX(context.offsetOf(clause))},
                                                   {"y", context.screenY(context.offsetOf(clause))}});
        rules.push_back(build::forAll(next, context.project.classAt(context.classOf(clause.who())).name,
                                      std::move(inRow), build::block(moveOf(next, clause, context))));
    }
    // A move over the edge would stop the whole card, and so also the bounce that is there to save it.
    const auto bouncesOffEdges = [](const Clause& one) {
        return one.is(bounce()) && one.reference("whom") == Id::None;
    };
    if (clause.who() == Id::None && std::ranges::any_of(context.branch.actions, bouncesOffEdges)) {
        const Expression isClear =
            build::call("equal", {edgeRebound(context.project, context.owner, "turns"), build::number(0)});
        return {build::conditional(isClear, build::block(std::move(rules)))};
    }
    return rules;
}

void transformMove(Clause& clause, const Transform& transform) {
    transform.turnOffset(clause);
}

bool isMovePictured(const Clause& clause) {
    return clause.offset() != Point{} && !clause.flag("adds") && !clause.flag("row") && !isGlide(clause);
}

/// The moves of a solid never count as clashing: when one is blocked, the next is tried. That is how sand slides.
bool movesClash(const Clause& one, const Clause& other, bool isSolid) {
    return !isSolid && !one.flag("adds") && !other.flag("adds") && !isGlide(one) && !isGlide(other) &&
           one.offset() != other.offset();
}

} // namespace

/// `who` moves by `x`, `y`, at once or as a glide over several steps. With a `pace`, each step makes only as much of
/// the move as adds up to so many whole ones a second.
const Kind& move() {
    static const Kind kind{
        .name = "Move",
        .parameters =
            {parameter::who(), parameter::offset("x"), parameter::offset("y"),
             parameter::onlyIf(parameter::flag("adds"), [](const Clause& clause) { return !isGlide(clause); }),
             parameter::onlyIf(parameter::flag("row"), [](const Clause& clause) { return clause.who() != Id::None; }),
             parameter::omittedIfInitial(parameter::whole("over", 1, 1, limits::durationSteps)),
             parameter::omittedIfInitial(parameter::onlyIf(parameter::flag("eased"), isGlide)),
             parameter::omittedIfInitial(parameter::onlyIf(parameter::number("pace", 0, 0, limits::speed),
                                                           [](const Clause& clause) { return !isGlide(clause); }))},
        .action = translateMove,
        .transform = transformMove,
        .isPictured = isMovePictured,
        .clashes = movesClash,
        .moves = true};
    return kind;
}

} // namespace mimica::kinds
