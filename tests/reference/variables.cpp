#include "tests/reference/variables.h"

#include "asmobj/model/dependencies.h"
#include "tests/reference/expressions.h"

#include <algorithm>
#include <cmath>

namespace mimica::reference {
namespace {

Dependencies dependenciesOf(const Variable& variable) {
    Dependencies dependencies;
    if (variable.expression) {
        dependencies.add(*variable.expression);
    }
    return dependencies;
}

bool isNeeded(const Environment& environment, const std::string& name, std::set<std::string> asked = {}) {
    const auto uses = [&](const Dependencies& user) {
        return user.reads.contains(name) || user.readsEarlier.contains(name);
    };
    Dependencies rules;
    rules.add(environment.initialState);
    rules.add(environment.director);
    std::ranges::for_each(environment.classes, [&](const ClassDefinition& type) { rules.add(type); });
    std::ranges::for_each(environment.sceneRules, [&](const NamedRule& goals) { rules.add(goals.rule); });
    for (const NamedScene& scene : environment.scenes) {
        std::ranges::for_each(scene.fills, [&](const auto& fill) { rules.reads.insert(fill.variable); });
    }
    for (const Variable& owner : environment.variables) {
        const Id id = environment.variables[findVariable(environment.variables, name).value()].id;
        if (owner.cells && id != Id::None &&
            (owner.cells->diffusion.variable == id || owner.cells->evaporation.variable == id)) {
            return true;
        }
    }
    return uses(rules) ||
           (asked.insert(name).second && std::ranges::any_of(environment.variables, [&](const auto& other) {
                return uses(dependenciesOf(other)) && isNeeded(environment, other.name, asked);
            }));
}

bool looksBack(const std::vector<Variable>& variables, const std::string& name) {
    const Dependencies own = dependenciesOf(variables[findVariable(variables, name).value()]);
    return !own.readsEarlier.empty() ||
           std::ranges::any_of(own.reads, [&](const std::string& read) { return looksBack(variables, read); });
}

} // namespace

void workOut(World& world, bool isBeingSetUp) {
    const Environment& environment = world.program->environment;
    for (std::size_t index = 0; index < environment.variables.size(); ++index) {
        if (const auto& data = environment.variables[index].data) {
            const std::vector<double>& rows = *data->rows;
            world.variables[index] =
                world.step < rows.size() || data->repeats ? rows[world.step % rows.size()] : rows.back();
        }
    }
    const Input noInput;
    for (const std::uint32_t index : world.program->formulas) {
        const Variable& variable = environment.variables[index];
        try {
            for (const std::string& name : dependenciesOf(variable).reads) {
                const Value& read = world.variables[findVariable(environment.variables, name).value()];
                if (typeOf(read) == ValueType::Real && std::isnan(std::get<double>(read))) {
                    throw Error();
                }
            }
            const Value value = ExpressionEvaluator(world, noInput, 0).valueOf(*variable.expression);
            world.variables[index] = typeOf(variable.initial) == ValueType::Real ? numberIn(value) : value;
        } catch (const Error&) {
            if (!isNeeded(environment, variable.name)) {
                world.variables[index] = std::nan("");
            } else if (!isBeingSetUp) {
                throw;
            }
        }
    }
}

void workOutFirst(World& world, bool isBeingSetUp) {
    const std::vector<Variable>& variables = world.program->environment.variables;
    world.past = {{}};
    std::ranges::transform(variables, std::back_inserter(world.past.front()), &Variable::initial);
    workOut(world, true);
    for (std::size_t index = 0; index < variables.size(); ++index) {
        if (!looksBack(variables, variables[index].name)) {
            world.past.front()[index] = world.variables[index];
        }
    }
    workOut(world, isBeingSetUp);
}

void adjust(World& world, const Input& input) {
    for (const Adjustment& one : input.adjustments) {
        Value& value = world.variables[findVariable(world.program->environment.variables, one.variable).value()];
        const double before = one.how == Adjustment::How::Add ? numberIn(value) : 0;
        value = isNumeric(typeOf(value)) ? asType(before + numberIn(one.value), typeOf(value)) : one.value;
    }
}

} // namespace mimica::reference
