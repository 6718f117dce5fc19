#include "interpreter/compile/program.h"

#include "asmobj/model/dependencies.h"
#include "asmobj/support/limits.h"
#include "interpreter/compile/batch_plan.h"
#include "interpreter/compile/lowering.h"

#include <algorithm>

namespace mimica {
namespace {

bool isEmpty(const Rule& rule) {
    return rule.kind == Rule::Kind::Block && rule.rules.empty();
}

ClassCode classCode(Program& program, std::uint32_t index, Lowering& lowering, TextPool& texts) {
    const std::vector<ClassDefinition>& definitions = program.environment.classes;
    const ClassDefinition& definition = definitions[index];
    ClassCode code{.rule = lowering.lower(definition.rule, definition.name, index),
                   .picture = texts.intern(definition.picture)};
    if (definition.imageRule) {
        code.imageRule = lowering.lower(*definition.imageRule, definition.name);
    }
    for (const NamedRule& method : definition.methods) {
        code.methods[lowering.methodNumber(method.name)] = lowering.lower(method.rule, definition.name, index);
    }
    code.earlyRule = lowering.lower(definition.earlyRule, definition.name, index);
    program.hasEarlyRules = program.hasEarlyRules || !isEmpty(definition.earlyRule);
    for (const std::uint32_t ancestor : program.classes[index].ancestry) {
        const bool inherits = !(ancestor == 0 && program.classes[index].lens);
        if (inherits && !isEmpty(definitions[ancestor].rule)) {
            code.completeRule.push_back(ancestor);
        }
        if (inherits && !isEmpty(definitions[ancestor].earlyRule)) {
            code.completeEarlyRule.push_back(ancestor);
        }
    }
    program.usesPointer = program.usesPointer || program.classes[index].body.draggable;
    program.hasLifetimes = program.hasLifetimes || program.classes[index].lifetime != Lifetime();
    for (const Variable& attribute : program.classes[index].attributes) {
        code.defaults.push_back(texts.encode(attribute.initial));
    }
    code.blanks = code.defaults;
    for (const auto& [place, owner] : program.classes[index].starts) {
        code.blanks[place] = std::numeric_limits<double>::quiet_NaN();
        program.hasStartFormulas = true;
    }
    return code;
}

/// The world variables that rules and fills depend on, directly or through formulas.
std::set<std::string> neededVariables(const Environment& environment) {
    Dependencies all;
    all.add(environment.initialState);
    all.add(environment.director);
    all.addRates(environment.variables);
    std::ranges::for_each(environment.classes, [&](const ClassDefinition& type) { all.add(type); });
    std::ranges::for_each(environment.sceneRules, [&](const NamedRule& goals) { all.add(goals.rule); });
    for (const NamedScene& scene : environment.scenes) {
        std::ranges::for_each(scene.fills, [&](const auto& fill) { all.reads.insert(fill.variable); });
    }
    for (std::set<std::string> needed;;) {
        const std::size_t known = needed.size();
        needed.merge(all.reads);
        needed.merge(all.readsEarlier);
        if (needed.size() == known) {
            return needed;
        }
        for (const Variable& variable : environment.variables) {
            if (variable.expression && needed.contains(variable.name)) {
                all.add(*variable.expression);
            }
        }
    }
}

void addCellLayers(Program& program) {
    const std::vector<Variable>& variables = program.environment.variables;
    for (std::uint32_t index = 0; index < variables.size(); ++index) {
        if (const std::optional<CellValue>& cells = variables[index].cells) {
            program.cellLayers.push_back({variables[index].name, *cells, index});
        }
        if (program.cellLayers.size() > limits::cellValues) {
            fail(Problem::TooManyCellValues, {std::to_string(limits::cellValues)}, variables[index].source,
                 variables[index].id);
        }
    }
}

void addStarts(Program& program, Lowering& lowering) {
    for (std::uint32_t index = 0; index < program.classes.size(); ++index) {
        const ClassDefinition& definition = program.environment.classes[index];
        for (const Rule& start : definition.starts) {
            program.code[index].starts[start.expressions[0].meaning.index] =
                lowering.lower(start, definition.name, index);
        }
    }
}

void addFormulas(Program& program, const std::vector<std::uint32_t>& order, Lowering& lowering) {
    const std::vector<Variable>& variables = program.environment.variables;
    const std::set<std::string> needed = order.empty() ? std::set<std::string>() : neededVariables(program.environment);
    std::set<std::uint32_t> lookingBack;
    for (const std::uint32_t index : order) {
        Dependencies dependencies;
        dependencies.add(*variables[index].expression);
        Formula formula{.variable = index,
                        .term = lowering.lowerFormula(*variables[index].expression),
                        .readsRun = dependencies.readsRun,
                        .looksBack = !dependencies.readsEarlier.empty(),
                        .isNeeded = needed.contains(variables[index].name)};
        for (const std::string& name : dependencies.reads) {
            formula.reads.push_back(findVariable(variables, name).value());
            formula.looksBack = formula.looksBack || lookingBack.contains(formula.reads.back());
        }
        if (formula.looksBack) {
            lookingBack.insert(index);
        }
        program.formulas.push_back(std::move(formula));
    }
}

} // namespace

std::vector<Table> emptyTables(const Program& program, const Space& space) {
    std::vector<Table> tables;
    for (std::uint32_t index = 0; index < program.classes.size(); ++index) {
        tables.emplace_back(program.classes[index].attributes.size(), space, program.code[index].needsPast,
                            program.code[index].isSummed);
    }
    return tables;
}

const Statement& methodOf(const Program& program, const Statement& call, std::uint32_t classIndex) {
    const std::vector<std::uint32_t>& ancestry =
        program.classes[call.inherited ? call.classIndex : classIndex].ancestry;
    // The checker guarantees that one of these ancestors has the method.
    const auto owner =
        std::find_if(ancestry.begin() + (call.inherited ? 1 : 0), ancestry.end(),
                     [&](std::uint32_t type) { return program.code[type].methods.contains(call.method); });
    return program.code[*owner].methods.at(call.method);
}

Result<ProgramPtr> compile(Environment environment, Externals externals) {
    return attempt([&]() -> ProgramPtr {
        CheckedEnvironment checked = orFail(check(std::move(environment), externals.signatures()));
        auto texts = std::make_shared<TextPool>();
        auto program = std::make_shared<Program>();
        program->environment = std::move(checked.environment);
        program->classes = std::move(checked.classes);
        program->externals = std::move(externals);
        program->texts = texts;
        addCellLayers(*program);
        Lowering lowering(*program, *texts);
        for (std::uint32_t index = 0; index < program->classes.size(); ++index) {
            program->code.push_back(classCode(*program, index, lowering, *texts));
            if (program->classes[index].body.solid) {
                program->solidClasses.push_back(index);
            }
        }
        program->initialState = lowering.lower(program->environment.initialState, "InitialState");
        if (!isEmpty(program->environment.director)) {
            program->director = lowering.lower(program->environment.director, "Director");
        }
        for (const NamedRule& sceneRule : program->environment.sceneRules) {
            program->sceneRules[lowering.sceneNumber(sceneRule.name)] = lowering.lower(sceneRule.rule, sceneRule.name);
        }
        addFormulas(*program, checked.formulas, lowering);
        addStarts(*program, lowering);
        lowering.markWhoNeedsPast();
        planBatches(*program);
        return program;
    });
}

} // namespace mimica
