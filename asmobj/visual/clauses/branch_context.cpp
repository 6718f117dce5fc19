#include "asmobj/visual/clauses/branch_context.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/card_formula.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/project/locate.h"

namespace mimica {
namespace {

Expression projected(std::string_view function, const Offset& offset) {
    return build::call(function, {offset.x.expression(), offset.y.expression(), build::location(selfName, "rotation")});
}

const Variable& requiredVariable(const BranchContext& context, const Clause& clause) {
    const Variable* variable = context.variableOf(clause);
    if (variable == nullptr) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(clause.reference("variable")))}, clause.source,
             clause.id);
    }
    return *variable;
}

/// Whether an area is searched from the actor, or from a single character.
bool hasSingleBase(const BranchContext& context, const Clause* area) {
    // Only an earlier area can be a base, which also prevents endless recursion.
    const Clause* base = context.branch.find(area->who());
    return area->who() == Id::None ||
           (base != nullptr && base->isSearch() && base < area && context.isSingle(base->id));
}

bool isPlainFind(const BranchContext& context, Id who, std::string_view amount) {
    const Clause* area = context.branch.find(who);
    return area != nullptr && area->isSearch() && !area->negated && area->anyOf == Id::None &&
           area->text("amount") == amount && hasSingleBase(context, area);
}

} // namespace

Id BranchContext::classOf(Id who) const {
    if (who == Id::None) {
        return owner;
    }
    const Clause* area = branch.find(who);
    if (area != nullptr && area->isCreation() && area->flag("own")) {
        return owner;
    }
    return area != nullptr && (area->isSearch() || area->isCreation()) ? area->reference("class") : Id::None;
}

bool BranchContext::isSingle(Id who) const {
    return who == Id::None || isPlainFind(*this, who, "some");
}

bool BranchContext::isEvery(Id who) const {
    return isPlainFind(*this, who, "every");
}

bool BranchContext::isCrowd(Id who) const {
    const Clause* area = branch.find(who);
    return area != nullptr && area->isSearch() && area->text("amount") != "some" && hasSingleBase(*this, area);
}

const Variable* BranchContext::variableOf(const Clause& clause) const {
    const Id id = clause.reference("variable");
    if (clause.isSearch() && clause.text("range") == "holding") {
        return project.findAttribute(clause.reference("class"), id);
    }
    const Variable* variable = project.findWorldVariable(id);
    return variable != nullptr || !clause.has("who") ? variable : project.findAttribute(classOf(clause.who()), id);
}

std::string BranchContext::nameOf(Id who) {
    return who == Id::None ? std::string(selfName) : "x" + std::to_string(numberOf(who));
}

Expression BranchContext::className(Id type) const {
    return build::text(project.classAt(type).name);
}

Expression BranchContext::pictureName(Id picture) const {
    const Picture* found = project.findPicture(picture);
    return build::text(found == nullptr ? "" : found->name);
}

Expression BranchContext::locationOf(const Clause& clause) const {
    const Variable& variable = requiredVariable(*this, clause);
    if (variable.cells && !(isDirector() && clause.who() == Id::None)) {
        return amountUnder(clause.who(), variable);
    }
    return project.findWorldVariable(variable.id) != nullptr ? build::worldVariable(variable.name)
                                                             : build::location(nameOf(clause.who()), variable.name);
}

Expression BranchContext::valueOf(const Clause& clause) const {
    const ValueType type = typeOf(requiredVariable(*this, clause).initial);
    if (clause.flag("formula")) {
        const Amount formula(translateCardFormula(*this, clause, "value"));
        return (type == ValueType::Integer && !clause.kind->isCondition() ? formula.rounded() : formula).expression();
    }
    const std::optional<Value> value = parseValue(clause.text("value"), type);
    if (!value) {
        fail(Problem::BadValue, {clause.text("value"), std::string(typeNames[type])}, clause.source, clause.id);
    }
    return build::constant(*value);
}

Amount BranchContext::amount(const Clause& clause, std::string_view parameter) const {
    if (!clause.hasFormula(parameter)) {
        return clause.number(parameter);
    }
    const bool isLength =
        std::ranges::find(clause.kind->parameters, parameter, &Parameter::name)->unit == Parameter::Unit::Length;
    return Amount(translateCardFormula(*this, clause, parameter)) * (isLength ? project.grid : 1);
}

Amount BranchContext::bounded(const Clause& clause, std::string_view parameter) const {
    const Parameter& range = *std::ranges::find(clause.kind->parameters, parameter, &Parameter::name);
    return amount(clause, parameter).atLeast(range.least).atMost(range.most);
}

Expression BranchContext::summary(std::string_view function, Id crowd, Expression value) const {
    return build::call(function, {build::variable(nameOf(crowd)), search(*branch.find(crowd)), std::move(value)});
}

Expression BranchContext::meanDirection(Id crowd, const Expression& length, const Expression& angle) const {
    // Where the arrows cancel out, a tiny one that points the actor's own way decides.
    const auto along = [&](std::string_view projection) {
        const Amount sum(summary("sumOf", crowd, build::call(projection, {length, build::number(0), angle})));
        return isDirector() ? sum : sum + Amount(projected(projection, {1, 0})) / 10'000;
    };
    return Amount(build::call("atan2", {(0 - along("projY")).expression(), along("projX").expression()}))
        .quantised()
        .expression();
}

Expression BranchContext::screenX(const Offset& offset) const {
    return isFirstPerson() ? projected("projX", offset) : offset.x.quantised().expression();
}

Expression BranchContext::screenY(const Offset& offset) const {
    return isFirstPerson() ? projected("projY", offset) : offset.y.quantised().expression();
}

Expression BranchContext::screenAngle(const Amount& angle) const {
    return isFirstPerson() ? build::call("add", {build::location(selfName, "rotation"), angle.expression()})
                           : angle.expression();
}

Expression BranchContext::condition(const Clause& clause) const {
    Expression plain = clause.kind->condition(clause, *this);
    // A search has already put the id on its inner call, where it keys the random draws.
    plain.id = clause.isSearch() ? plain.id : clause.id;
    setSourcePosition(plain, clause.source);
    return clause.negated ? build::call("not", {std::move(plain)}) : std::move(plain);
}

std::vector<Expression> BranchContext::testsOn(Id who) const {
    std::vector<Expression> tests;
    // Searches cost more than other tests, so they come last.
    for (const bool areas : {false, true}) {
        for (const Clause& clause : branch.conditions) {
            if (clause.who() == who && clause.anyOf == Id::None && clause.isSearch() == areas &&
                !isTestedLast(*this, clause)) {
                tests.push_back(condition(clause));
            }
        }
    }
    for (const Clause& clause : branch.conditions) {
        if (who == Id::None && isTestedLast(*this, clause)) {
            tests.push_back(condition(clause));
        }
    }
    return tests;
}

} // namespace mimica
