#include "asmobj/model/dependencies.h"

#include "asmobj/model/class_table.h"

#include <algorithm>

namespace mimica {
namespace {

/// Sorts world variables topologically by what their formulas read, with a depth-first search.
class FormulaSorter {
public:
    explicit FormulaSorter(const std::vector<Variable>& variables) : mVariables(variables) {}

    void visit(std::uint32_t index) {
        const Variable& variable = mVariables[index];
        if (!variable.expression || std::ranges::count(order, index) > 0) {
            return;
        }
        if (const auto first = std::ranges::find(mPath, index); first != mPath.end()) {
            std::string cycle;
            std::for_each(first, mPath.end(), [&](std::uint32_t each) { cycle += mVariables[each].name + " → "; });
            fail(Problem::FormulaCycle, {cycle + variable.name}, variable.source, variable.id);
        }
        Dependencies dependencies;
        dependencies.add(*variable.expression);
        mPath.push_back(index);
        for (const std::string& name : dependencies.reads) {
            visit(findVariable(mVariables, name).value());
        }
        mPath.pop_back();
        order.push_back(index);
    }

    std::vector<std::uint32_t> order;

private:
    const std::vector<Variable>& mVariables;
    std::vector<std::uint32_t> mPath;
};

} // namespace

void Dependencies::add(const Expression& expression) {
    using enum Expression::Kind;
    if (expression.kind == WorldVariable) {
        reads.insert(expression.name);
    }
    const bool isExternal = expression.kind == ExternalCall;
    readsRun = readsRun || isExternal || (expression.kind == StandardCall && expression.name == "step");
    for (const Expression& argument : expression.arguments) {
        if (isExternal && expression.name == "Earlier" && argument.parameter == "variable") {
            readsEarlier.insert(toText(argument.constant));
        } else if (isExternal && expression.name.starts_with("Agent") && argument.parameter == "class") {
            classes.insert(toText(argument.constant));
        }
        add(argument);
    }
}

void Dependencies::addRates(const std::vector<Variable>& variables) {
    for (const Variable& owner : variables) {
        for (const Variable& rate : variables) {
            if (owner.cells && rate.id != Id::None &&
                (rate.id == owner.cells->diffusion.variable || rate.id == owner.cells->evaporation.variable)) {
                reads.insert(rate.name);
            }
        }
    }
}

void Dependencies::add(const Rule& rule) {
    const bool writesWorld = (rule.kind == Rule::Kind::Update || rule.kind == Rule::Kind::Add) &&
                             rule.expressions.front().kind == Expression::Kind::WorldVariable;
    if (writesWorld) {
        writes.insert(rule.expressions.front().name);
    }
    std::for_each(rule.expressions.begin() + (writesWorld ? 1 : 0), rule.expressions.end(),
                  [this](const Expression& part) { add(part); });
    std::ranges::for_each(rule.rules, [this](const Rule& part) { add(part); });
}

void Dependencies::add(const ClassDefinition& definition) {
    add(definition.rule);
    add(definition.earlyRule);
    std::ranges::for_each(definition.starts, [this](const Rule& start) { add(start); });
    std::ranges::for_each(definition.methods, [this](const NamedRule& method) { add(method.rule); });
    if (definition.imageRule) {
        add(*definition.imageRule);
    }
}

std::vector<std::uint32_t> formulasInOrder(const std::vector<Variable>& variables) {
    FormulaSorter sorter(variables);
    for (std::uint32_t index = 0; index < variables.size(); ++index) {
        sorter.visit(index);
    }
    return std::move(sorter.order);
}

} // namespace mimica
