#include "asmobj/visual/clauses/formula_names.h"

#include "asmobj/formula/formula.h"
#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/kinds.h"

#include <algorithm>
#include <map>

namespace mimica {
namespace {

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

/// Whether `who` is the area `other`, or one that the search for it starts from, directly or not.
bool leadsTo(const BranchContext& context, Id who, Id other) {
    const Clause* base = context.branch.find(other);
    while (base != nullptr && base->id != who) {
        base = base == outermostOf(context, base) ? nullptr : context.branch.find(base->who());
    }
    return base != nullptr;
}

/// Whether `who` has been found by the time that the search for `other` tests its candidates.
bool isFoundBefore(const BranchContext& context, Id who, Id other) {
    const Clause* wanted = context.branch.find(who);
    const Clause* searching = context.branch.find(other);
    if (wanted == nullptr || searching == nullptr) {
        return false;
    }
    return leadsTo(context, who, other) || outermostOf(context, wanted) < outermostOf(context, searching);
}

/// Whether the search for a name's character has been made by the time that a clause is tested or done.
bool isKnownTo(const BranchContext& context, const Clause& clause, const FormulaName& name) {
    const Id who = name.who;
    if (who == Id::None) {
        return !context.isDirector();
    }
    const Clause* area = context.branch.find(who);
    if (area == nullptr || !area->isSearch()) {
        return false;
    }
    if (who == clause.id) {
        return name.use == FormulaName::Use::Rank;
    }
    // A crowd cannot be summed from within, where its variable holds just one of it.
    const bool isSummedCrowd = name.use == FormulaName::Use::Summed && context.isCrowd(who);
    if (leadsTo(context, who, clause.who())) {
        return !isSummedCrowd;
    }
    if (!isSummedCrowd && !context.isSingle(who)) {
        return false;
    }
    if (clause.isSearch()) {
        return isFoundBefore(context, who, clause.id);
    }
    const bool canBeTestedLast = context.isSingle(clause.who()) && clause.anyOf == Id::None;
    return !clause.kind->isCondition() || canBeTestedLast || isFoundBefore(context, who, clause.who());
}

} // namespace

FormulaName FormulaName::read(const std::string& stored, Use use) {
    const std::size_t dot = stored.find('.');
    const Id who = dot == std::string::npos ? Id::None : idFrom(stored.substr(0, dot));
    return {who, who == Id::None ? stored : stored.substr(dot + 1), use};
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
    const Variable* variable = context.project.findWorldVariable(id());
    if (variable != nullptr && (!variable->cells || (who == Id::None && context.isDirector()))) {
        return build::worldVariable(variable->name);
    }
    if (!isKnownTo(context, clause, *this)) {
        return std::nullopt;
    }
    if (variable != nullptr) {
        return amountUnder(who, *variable);
    }
    const std::string character = BranchContext::nameOf(who);
    if (who != Id::None && !context.isDirector() && (value == "distance" || value == "direction")) {
        const Amount measure(
            build::external(value == "distance" ? "Distance" : "Bearing",
                            {{"from", build::variable(selfName)}, {"to", build::variable(character)}}));
        // Like every length in the formula of a card's number, a distance is in cells.
        return (value == "distance" ? measure / context.project.grid : measure).expression();
    }
    if (who != Id::None && value == "count") {
        return build::number(1);
    }
    const std::optional<std::string> attribute = attributeIn(context.project, context.classOf(who));
    return attribute ? std::optional(build::location(character, *attribute)) : std::nullopt;
}

Expression parseStored(const std::string& formula) {
    return parseFormula(formula, [](const std::string& name) { return build::variable(name); });
}

bool isSummaryCall(const Expression& part) {
    constexpr std::array<std::string_view, 5> summaries{"sum", "mean", "min", "max", "count"};
    return part.kind == Expression::Kind::StandardCall && part.arguments.size() == 1 &&
           std::ranges::count(summaries, part.name) > 0;
}

std::vector<FormulaName> namesIn(const Expression& parsed, FormulaName::Use use) {
    if (parsed.kind == Expression::Kind::Variable) {
        return {FormulaName::read(parsed.name, use)};
    }
    std::vector<FormulaName> names;
    for (const Expression& part : parsed.arguments) {
        std::ranges::move(namesIn(part, isSummaryCall(parsed) ? FormulaName::Use::Summed : use),
                          std::back_inserter(names));
    }
    return names;
}

std::vector<FormulaName> namesIn(const Clause& clause) {
    std::vector<FormulaName> names;
    for (std::size_t index = 0; index < clause.arguments.size() && clause.hasAnyFormula(); ++index) {
        const std::string_view parameter = clause.kind->parameters[index].name;
        if (!clause.hasFormula(parameter)) {
            continue;
        }
        // A formula that cannot be read at all is reported by the translation.
        if (const Result<Expression> parsed = attempt([&] { return parseStored(clause.formula(parameter)); })) {
            std::ranges::move(namesIn(*parsed, useOf(parameter)), std::back_inserter(names));
        }
    }
    return names;
}

void renameNames(Clause& clause, const std::function<FormulaName(FormulaName)>& newName) {
    const auto rename = [&](const std::string& stored) { return newName(FormulaName::read(stored)).stored(); };
    for (const Parameter& parameter : clause.kind->parameters) {
        if (clause.hasFormula(parameter.name)) {
            clause.setFormula(parameter.name, renameInFormula(clause.formula(parameter.name), rename));
        }
    }
}

bool isTestedLast(const BranchContext& context, const Clause& condition) {
    return !condition.isSearch() && std::ranges::any_of(namesIn(condition), [&](const FormulaName& name) {
        return name.who != Id::None && !isFoundBefore(context, name.who, condition.who());
    });
}

Expression amountUnder(Id who, const Variable& cells) {
    return build::external("CellAmount",
                           {{"who", build::variable(BranchContext::nameOf(who))}, {"cells", build::text(cells.name)}});
}

Clause asClause(const Start& start) {
    return Clause::of(kinds::change())
        .set("variable", start.attribute)
        .set("value", start.value)
        .set("formula", start.isFormula);
}

} // namespace mimica
