#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateTurn(const Clause& clause, const BranchContext& context) {
    const Expression rotation = build::location(BranchContext::nameOf(clause.who()), "rotation");
    const Expression angle = context.amount(clause, "angle").expression();
    return {build::update(rotation, context.isFirstPerson() ? build::call("add", {rotation, angle}) : angle)};
}

void transformTurn(Clause& clause, const Transform& transform) {
    if (transform.isOnScreen()) {
        transform.turnAngle(clause);
    } else if (transform.mirrored) {
        const std::string formula = clause.formula("angle");
        clause.set("angle", -clause.number("angle")).setFormula("angle", formula.empty() ? "" : "-(" + formula + ")");
    }
}

bool turnsClash(const Clause& one, const Clause& other, bool /*isSolid*/) {
    return signedAngle(one.number("angle") - other.number("angle")) != 0;
}

} // namespace

/// In first person, `who` turns by `angle`. In screen directions, it turns to `angle`.
const Kind& turn() {
    static const Kind kind{.name = "Turn",
                           .parameters = {parameter::who(), parameter::angle(), parameter::first()},
                           .action = translateTurn,
                           .transform = transformTurn,
                           .isPictured = alwaysPictured,
                           .clashes = turnsClash};
    return kind;
}

} // namespace mimica::kinds
