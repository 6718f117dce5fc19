#include "asmobj/visual/translate/world_formula.h"

#include "asmobj/formula/formula.h"
#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/card_formula.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/project/locate.h"

#include <map>

namespace mimica {
namespace {

using Node = Expression::Kind;

/// Resolves a stored name. A class becomes a Variable with the class's name, and its attribute a Location on that
/// variable. These are placeholders, which summarise() replaces.
std::optional<Expression> meaningOf(const Project& project, const std::string& stored) {
    const FormulaName name = FormulaName::read(stored);
    const Id typeId = name.who == Id::None ? name.id() : name.who;
    const CharacterClass* type = typeId == directorId ? nullptr : project.findClass(typeId);
    if (name.who == Id::None) {
        const auto* variable = project.findWorldVariable(name.id());
        return variable != nullptr ? build::worldVariable(variable->name)
               : type != nullptr   ? std::optional(build::variable(type->name))
                                   : std::nullopt;
    }
    const std::optional<std::string> attribute = name.attributeIn(project, name.who);
    return type != nullptr && attribute ? std::optional(build::location(type->name, *attribute)) : std::nullopt;
}

/// Replaces count, sum, mean, min, max and earlier with external calls. It refuses a class or an attribute anywhere
/// else.
Expression summarise(const Project& project, Expression expression) {
    static const std::map<std::string, std::string> summaries{
        {"sum", "AgentSum"}, {"mean", "AgentMean"}, {"min", "AgentMin"}, {"max", "AgentMax"}};
    std::vector<Expression>& arguments = expression.arguments;
    if (expression.kind == Node::Variable || expression.kind == Node::Location) {
        fail(Problem::NeedsSummary, {expression.kind == Node::Variable ? expression.name : arguments.front().name});
    }
    if (expression.kind != Node::StandardCall || arguments.empty()) {
        return expression;
    }
    const Expression& first = arguments.front();
    if (arguments.size() == 1 && expression.name == "count" && first.kind == Node::Variable) {
        return build::external("AgentCount", {{"class", build::text(first.name)}});
    }
    if (arguments.size() == 1 && summaries.contains(expression.name) && first.kind == Node::Location) {
        return build::external(summaries.at(expression.name), {{"class", build::text(first.arguments.front().name)},
                                                               {"attribute", build::text(first.name)}});
    }
    if (arguments.size() == 1 && summaries.contains(expression.name) && first.kind == Node::WorldVariable) {
        if (const Variable& named = *std::ranges::find(project.variables, first.name, &Variable::name); named.cells) {
            return summaryOfCells(expression.name, named);
        }
    }
    if (arguments.size() <= 2 && expression.name == "earlier" && first.kind == Node::WorldVariable) {
        return build::external(
            "Earlier",
            {{"variable", build::text(first.name)},
             {"steps", arguments.size() == 1 ? build::number(1) : summarise(project, std::move(arguments[1]))}});
    }
    for (Expression& argument : arguments) {
        argument = summarise(project, std::move(argument));
    }
    return expression;
}

template <typename Visit>
void forEachName(const std::string& formula, const Visit& visit) {
    static_cast<void>(attempt([&] {
        return renameInFormula(formula, [&](const std::string& name) {
            visit(name);
            return name;
        });
    }));
}

} // namespace

Expression translateFormula(const Project& project, const Variable& variable) {
    Result<Expression> formula = attempt([&] {
        return summarise(project, parseFormula(variable.formula, [&](const std::string& name) {
                             std::optional<Expression> meaning = meaningOf(project, name);
                             if (!meaning) {
                                 fail(Problem::UnknownName, {name});
                             }
                             return std::move(*meaning);
                         }));
    });
    if (!formula) {
        fail(formula.error().problem, formula.error().arguments, variable.source, variable.id);
    }
    Expression whole = typeOf(variable.initial) == ValueType::Integer ? build::call("round", {std::move(*formula)})
                                                                      : std::move(*formula);
    setSourcePosition(whole, variable.source);
    return whole;
}

std::vector<Id> idsInFormula(const std::string& formula) {
    std::vector<Id> ids;
    forEachName(formula, [&](const std::string& stored) {
        const FormulaName name = FormulaName::read(stored);
        ids.insert(ids.end(), {name.who, name.id()});
    });
    std::erase(ids, Id::None);
    return ids;
}

bool knowsAllNames(const Project& project, const std::string& formula) {
    bool known = true;
    forEachName(formula, [&](const std::string& name) { known = known && meaningOf(project, name); });
    return known;
}

} // namespace mimica
