#include "asmobj/visual/clauses/branch_context.h"

#include "asmobj/formula/formula.h"
#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/project/locate.h"

#include <map>

namespace mimica {
namespace {

Expression projected(std::string_view function, Point offset) {
    return build::call(function,
                       {build::number(offset.x), build::number(offset.y), build::location(selfName, "rotation")});
}

const Variable& requiredVariable(const BranchContext& context, const Clause& clause) {
    const Variable* variable = context.variableOf(clause);
    if (variable == nullptr) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(clause.reference("variable")))}, clause.source,
             clause.id);
    }
    return *variable;
}

bool isPlainFind(const BranchContext& context, Id who, std::string_view amount) {
    const Clause* area = context.branch.find(who);
    if (area == nullptr || !area->isSearch() || area->negated || area->anyOf != Id::None ||
        area->text("amount") != amount) {
        return false;
    }
    // Only an earlier area can be a base, which also prevents endless recursion.
    const Clause* base = context.branch.find(area->who());
    return area->who() == Id::None ||
           (base != nullptr && base->isSearch() && base < area && context.isSingle(base->id));
}

Id idFrom(const std::string& digits) {
    const auto number = std::get<std::int64_t>(parseValue(digits, ValueType::Integer).value_or(std::int64_t{0}));
    return number > 0 && number < numberOf(directorId) ? static_cast<Id>(number) : Id::None;
}

/// The area that the chain of searches which leads to `area` begins with.
const Clause* outermostOf(const BranchContext& context, const Clause* area) {
    for (const Clause* base = context.branch.find(area->who()); base != nullptr && base < area;
         base = context.branch.find(area->who())) {
        area = base;
    }
    return area;
}

/// Whether the single character `who` has been found by the time that the search for `other` tests its candidates.
bool isFoundBefore(const BranchContext& context, Id who, Id other) {
    const Clause* wanted = context.branch.find(who);
    const Clause* searching = context.branch.find(other);
    if (wanted == nullptr || searching == nullptr) {
        return false;
    }
    for (const Clause* base = searching; base != nullptr;
         base = base == outermostOf(context, base) ? nullptr : context.branch.find(base->who())) {
        if (base == wanted) {
            return true;
        }
    }
    return outermostOf(context, wanted) < outermostOf(context, searching);
}

/// Whether a condition's formula names a character that is found only after the one that the condition is about. Such a
/// condition is tested after all searches.
bool isTestedLast(const BranchContext& context, const Clause& condition) {
    return std::ranges::any_of(namesIn(condition), [&](const FormulaName& name) {
        return name.who != Id::None && name.who != condition.who() &&
               !isFoundBefore(context, name.who, condition.who());
    });
}

/// Whether the search for `who` has been made by the time that a clause is tested or done.
bool isKnownTo(const BranchContext& context, const Clause& clause, Id who) {
    if (who == Id::None) {
        return !context.isDirector();
    }
    const Clause* area = context.branch.find(who);
    if (area == nullptr || !area->isSearch()) {
        return false;
    }
    if (!clause.kind->isCondition()) {
        return context.isSingle(who) || who == clause.who();
    }
    const bool canBeTestedLast = context.isSingle(clause.who()) && clause.anyOf == Id::None;
    return who == clause.who() ||
           (context.isSingle(who) && (canBeTestedLast || isFoundBefore(context, who, clause.who())));
}

} // namespace

FormulaName FormulaName::read(const std::string& stored) {
    const std::size_t dot = stored.find('.');
    const Id who = dot == std::string::npos ? Id::None : idFrom(stored.substr(0, dot));
    return {who, who == Id::None ? stored : stored.substr(dot + 1)};
}

std::string FormulaName::stored() const {
    return who == Id::None ? value : std::to_string(numberOf(who)) + "." + value;
}

Id FormulaName::id() const {
    return idFrom(value);
}

std::optional<std::string> FormulaName::attributeIn(const Project& project, Id type) const {
    if (const Variable* attribute = project.findAttribute(type, id())) {
        return attribute->name;
    }
    const std::map<std::string, std::string> builtIn{{"x", "posX"}, {"y", "posY"}, {"facing", "rotation"}};
    return builtIn.contains(value) ? std::optional(builtIn.at(value)) : std::nullopt;
}

std::optional<Expression> FormulaName::meaning(const BranchContext& context, const Clause& clause) const {
    if (const Variable* variable = context.project.findWorldVariable(id())) {
        return build::worldVariable(variable->name);
    }
    const std::optional<std::string> attribute = attributeIn(context.project, context.classOf(who));
    if (!isKnownTo(context, clause, who) || !attribute) {
        return std::nullopt;
    }
    return build::location(BranchContext::nameOf(who), *attribute);
}

bool hasFormula(const Clause& clause) {
    return clause.has("formula") && clause.flag("formula");
}

Id BranchContext::classOf(Id who) const {
    if (who == Id::None) {
        return owner;
    }
    const Clause* area = branch.find(who);
    return area != nullptr && (area->isSearch() || area->isCreation()) ? area->reference("class") : Id::None;
}

bool BranchContext::isSingle(Id who) const {
    return who == Id::None || isPlainFind(*this, who, "some");
}

bool BranchContext::isEvery(Id who) const {
    return isPlainFind(*this, who, "every");
}

const Variable* BranchContext::variableOf(const Clause& clause) const {
    const Id id = clause.reference("variable");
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
    return project.findWorldVariable(variable.id) != nullptr ? build::worldVariable(variable.name)
                                                             : build::location(nameOf(clause.who()), variable.name);
}

Expression BranchContext::valueOf(const Clause& clause) const {
    const ValueType type = typeOf(requiredVariable(*this, clause).initial);
    if (hasFormula(clause)) {
        Result<Expression> formula = attempt([&] {
            return parseFormula(clause.text("value"), [&](const std::string& name) {
                std::optional<Expression> meaning = FormulaName::read(name).meaning(*this, clause);
                if (!meaning) {
                    fail(Problem::UnknownName, {name});
                }
                return std::move(*meaning);
            });
        });
        if (!formula) {
            fail(formula.error().problem, formula.error().arguments, clause.source, clause.id);
        }
        const bool isRounded = type == ValueType::Integer && !clause.kind->isCondition();
        return isRounded ? build::call("round", {std::move(*formula)}) : std::move(*formula);
    }
    const std::optional<Value> value = parseValue(clause.text("value"), type);
    if (!value) {
        fail(Problem::BadValue, {clause.text("value"), std::string(typeNames[type])}, clause.source, clause.id);
    }
    return build::constant(*value);
}

const Variable* BranchContext::sourceOf(const Clause& clause) const {
    return clause.has("from") ? project.findWorldVariable(clause.reference("from")) : nullptr;
}

Expression BranchContext::sourceOr(const Clause& clause, Expression fixed) const {
    const Variable* source = sourceOf(clause);
    return source == nullptr ? std::move(fixed) : build::worldVariable(source->name);
}

Expression BranchContext::screenX(Point offset) const {
    return isFirstPerson() ? projected("projX", offset) : build::number(quantised(offset.x));
}

Expression BranchContext::screenY(Point offset) const {
    return isFirstPerson() ? projected("projY", offset) : build::number(quantised(offset.y));
}

Expression BranchContext::screenAngle(double angle) const {
    return isFirstPerson() ? build::call("add", {build::location(selfName, "rotation"), build::number(angle)})
                           : build::number(angle);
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
