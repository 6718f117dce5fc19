#include "interpreter/program.h"

#include "asmobj/model/dependencies.h"
#include "asmobj/model/limits.h"
#include "interpreter/batch/plan.h"
#include "interpreter/chance.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

using Passing = ExternalParameter::Passing;

bool changesState(const Rule& rule) {
    using enum Rule::Kind;
    return rule.kind == Update || rule.kind == Add || rule.kind == Create || rule.kind == Remove || rule.kind == End ||
           rule.kind == Command;
}

template <typename Test>
bool anyTerm(const Term& term, const Test& test) {
    return test(term) || std::ranges::any_of(term.arguments, [&](const Term& part) { return anyTerm(part, test); });
}

template <typename Test>
bool anyTerm(const Statement& statement, const Test& test) {
    const auto inside = [&](const auto& part) { return anyTerm(part, test); };
    return std::ranges::any_of(statement.terms, inside) || std::ranges::any_of(statement.children, inside);
}

template <typename Code>
bool bindsVariable(const Code& code, std::uint32_t variable) {
    return anyTerm(code, [&](const Term& term) { return term.op == Term::Op::Search && term.variable == variable; });
}

bool readsVariable(const Statement& statement, std::uint32_t variable) {
    return anyTerm(statement, [&](const Term& term) {
        return (term.op == Term::Op::Variable || term.op == Term::Op::Attribute) && term.variable == variable;
    });
}

std::size_t backtrackingParts(const Term& term) {
    std::size_t count = term.binds ? 1 : 0;
    for (const Term& part : term.arguments) {
        count += backtrackingParts(part);
    }
    return count;
}

/// A class that holds whoever an expression of the type Agent may be.
std::uint32_t classOf(const Expression& agent) {
    return agent.kind == Expression::Kind::Variable ? agent.meaning.classIndex : 0;
}

Term conjunction(Term first, Term second) {
    Term both{.op = Term::Op::Standard, .function = Function::And, .binds = true};
    both.arguments.push_back(std::move(first));
    both.arguments.push_back(std::move(second));
    return both;
}

/// The place of a name in a list, to which it is added if need be.
std::uint32_t numberIn(std::vector<std::string>& names, const std::string& name) {
    const auto place = static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin());
    if (place == names.size()) {
        names.push_back(name);
    }
    return place;
}

template <typename Part>
std::size_t placeOfName(const std::vector<Part>& parts, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(parts, name, &Part::name) - parts.begin());
}

class Lowering {
public:
    Lowering(Program& program, TextPool& texts) : mProgram(program), mTexts(texts) {}

    Statement lower(const Rule& rule, const std::string& owner, std::uint32_t classIndex = 0) {
        mOwner = owner;
        mClassIndex = classIndex;
        return lower(rule, Context{});
    }

    Term lowerFormula(const Expression& formula) { return lower(formula); }

    /// Comes after all rules have been lowered.
    void markWhoNeedsPast() {
        for (std::uint32_t index = 0; index < mProgram.classes.size(); ++index) {
            // What is asked of VisibleClass does not reach the cameras.
            const ClassInfo& type = mProgram.classes[index];
            if (type.lens || type.lifetime.leaves.when == Cue::When::Steps) {
                mAskedForPast.insert(index);
            }
        }
        for (std::vector<std::uint32_t> open(mAskedForPast.begin(), mAskedForPast.end()); !open.empty();) {
            const std::uint32_t asked = open.back();
            open.pop_back();
            for (const std::uint32_t member : mProgram.classes[asked].family) {
                if (!std::exchange(mProgram.code[member].needsPast, true)) {
                    for (const auto& [from, to] : mChangesOfClass) {
                        if (to == member) {
                            open.push_back(from);
                        }
                    }
                }
            }
        }
    }

private:
    enum class Within : std::uint8_t { NoFiring, BlockOfUpdates, Firing };

    struct Context {
        Within within = Within::NoFiring;
        std::uint32_t depth = 0;
        /// The nearest enclosing rule that has a label.
        std::optional<std::uint32_t> labelled;
    };

    Statement lower(const Rule& rule, Context context) {
        Statement statement{.kind = rule.kind == Rule::Kind::Firing ? Rule::Kind::Block : rule.kind,
                            .outcome = rule.outcome,
                            .selection = rule.selection,
                            .classIndex = rule.classIndex,
                            .origin = originOf(rule, context),
                            .id = rule.id};
        markFiring(rule, statement, context);
        if (rule.kind == Rule::Kind::Choose || rule.kind == Rule::Kind::Create || rule.kind == Rule::Kind::ForAll) {
            statement.variable = ++context.depth;
            mProgram.variableCount = std::max(mProgram.variableCount, context.depth + 1);
        }
        const bool selects = rule.kind == Rule::Kind::Select;
        if (rule.kind == Rule::Kind::Choose || (selects && rule.selection == Selection::Random)) {
            statement.place = placeOf(rule.id);
        }
        if (selects && rule.selection == Selection::Turns) {
            mAskedForPast.insert(mClassIndex);
        }
        if (rule.kind == Rule::Kind::Call) {
            statement.method = numberIn(mProgram.methodNames, rule.method);
            statement.inherited = rule.inherited;
            statement.classIndex = mClassIndex;
        }
        for (const Expression& expression : rule.expressions) {
            statement.terms.push_back(rule.kind == Rule::Kind::Command ? lowerCommand(expression) : lower(expression));
            if (backtrackingParts(statement.terms.back()) > limits::searches) {
                fail(Problem::TooManySearches, {std::to_string(limits::searches)}, expression.source,
                     mProgram.origins[statement.origin].id);
            }
        }
        for (const Rule& child : rule.rules) {
            statement.children.push_back(lower(child, context));
        }
        const Term pick{.op = Term::Op::AnyAgent,
                        .binds = true,
                        .variable = statement.variable,
                        .classIndex = statement.classIndex,
                        .place = statement.place};
        if (rule.kind == Rule::Kind::Choose && !bindsVariable(statement, statement.variable)) {
            addPick(statement.children.front(), pick);
        } else if (rule.kind == Rule::Kind::ForAll && !bindsVariable(statement.terms.front(), statement.variable)) {
            statement.terms.front() = conjunction(pick, std::move(statement.terms.front()));
        }
        return statement;
    }

    /// A FiringRule starts a firing of its own even inside a plain block of updates; nothing else nests.
    static void markFiring(const Rule& rule, Statement& statement, Context& context) {
        if (rule.kind == Rule::Kind::Firing) {
            statement.opensFiring = context.within != Within::Firing;
        } else if (context.within == Within::NoFiring) {
            statement.opensFiring =
                changesState(rule) || (rule.kind == Rule::Kind::Block && std::ranges::any_of(rule.rules, changesState));
        }
        if (rule.kind == Rule::Kind::Firing || rule.kind == Rule::Kind::Create) {
            context.within = Within::Firing;
        } else if (statement.opensFiring) {
            context.within = Within::BlockOfUpdates;
        }
    }

    /// Makes a ChooseRule that no search binds pick among the agents that satisfy the conditional in its body.
    static void addPick(Statement& body, const Term& pick) {
        if (body.kind == Rule::Kind::Choose) {
            addPick(body.children.front(), pick);
        } else if (body.kind == Rule::Kind::Conditional) {
            body.terms.front() = conjunction(pick, std::move(body.terms.front()));
            // Nobody satisfied the condition, so an else that needs somebody picks afresh.
            if (body.children.size() > 1 && readsVariable(body.children.back(), pick.variable)) {
                addPick(body.children.back(), pick);
            }
        } else {
            Statement guard{.kind = Rule::Kind::Conditional, .origin = body.origin, .terms = {pick}};
            guard.children.push_back(std::move(body));
            body = std::move(guard);
        }
    }

    std::uint32_t originOf(const Rule& rule, Context& context) {
        if (rule.label.empty() && context.labelled) {
            return *context.labelled;
        }
        const auto origin = static_cast<std::uint32_t>(mProgram.origins.size());
        if (!rule.label.empty()) {
            context.labelled = origin;
        }
        const std::string place = rule.source.line == 0 ? mOwner : mOwner + ":" + std::to_string(rule.source.line);
        mProgram.origins.push_back({rule.id, rule.label.empty() ? place : rule.label, rule.source});
        return origin;
    }

    /// Places without an id are numbered in document order, above all ids.
    std::uint64_t placeOf(Id id) { return id == Id::None ? ++mLastPlace : numberOf(id); }

    Term lower(const Expression& expression) {
        Term term{.type = expression.meaning.type, .index = expression.meaning.index, .id = expression.id};
        switch (expression.kind) {
        case Expression::Kind::Constant:
            term.constant = mTexts.encode(expression.constant);
            break;
        case Expression::Kind::Variable:
            term.op = Term::Op::Variable;
            term.variable = expression.meaning.index;
            break;
        case Expression::Kind::Location:
            term.op = Term::Op::Attribute;
            term.variable = expression.arguments.front().meaning.index;
            break;
        case Expression::Kind::WorldVariable:
            term.op = Term::Op::WorldVariable;
            break;
        case Expression::Kind::StandardCall:
            lowerStandardCall(expression, term);
            break;
        case Expression::Kind::ExternalCall:
            lowerExternalCall(expression, term);
            break;
        }
        return term;
    }

    void lowerStandardCall(const Expression& call, Term& term) {
        using enum Function;
        term.op = Term::Op::Standard;
        term.function = static_cast<Function>(call.meaning.index);
        if (term.function == Random || term.function == RandomInteger || term.function == Chance ||
            term.function == ChanceFor || term.function == Lowest) {
            term.place = placeOf(call.id);
        }
        for (const Expression& argument : call.arguments) {
            term.arguments.push_back(lower(argument));
        }
        term.binds = term.function == Lowest || ((term.function == And || term.function == Or) &&
                                                 std::ranges::any_of(term.arguments, &Term::binds));
    }

    void lowerExternalCall(const Expression& call, Term& term) {
        term.binds = static_cast<bool>(mProgram.externals.search(term.index));
        term.op = term.binds ? Term::Op::Search : Term::Op::External;
        term.place = term.binds ? placeOf(call.id) : 0;
        if (mProgram.externals.signatures()[term.index].needsPast && !mProgram.externals.isStandard(term.index)) {
            mAskedForPast.insert(0);
        }
        lowerParameters(call, mProgram.externals.signatures()[term.index], term);
        if (call.name == "Earlier" && mProgram.externals.isStandard(term.index)) {
            const Term& steps = term.arguments[1];
            const double most = limits::lookBack;
            const double wanted = steps.op == Term::Op::Constant ? std::clamp(steps.constant, 1.0, most) : most;
            std::size_t& kept = mProgram.lookBacks[static_cast<std::uint32_t>(term.arguments[0].constant)];
            kept = std::max(kept, static_cast<std::size_t>(std::ceil(wanted)));
        }
    }

    Term lowerCommand(const Expression& call) {
        Term term{.op = Term::Op::External, .index = call.meaning.index};
        const auto command = static_cast<Command>(term.index);
        mProgram.changesScene =
            mProgram.changesScene || command == Command::GoToScene || command == Command::RestartScene;
        lowerParameters(call, commandSignatures()[term.index], term);
        if (command == Command::Become) {
            const auto type = static_cast<std::uint32_t>(term.arguments[1].constant);
            mProgram.makesSolid = mProgram.makesSolid || mProgram.classes[type].body.solid;
            mChangesOfClass.emplace(classOf(call.arguments[0]), type);
        }
        return term;
    }

    void lowerParameters(const Expression& call, const ExternalSignature& signature, Term& term) {
        const auto& parameters = signature.parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const Expression& argument = call.arguments[i];
            if (signature.needsPast && parameters[i].type == ValueType::Agent) {
                mAskedForPast.insert(classOf(argument));
            }
            if (parameters[i].passing == Passing::ByReference) {
                term.variable = argument.meaning.index;
                term.classIndex = argument.meaning.classIndex;
            }
            term.arguments.push_back(parameters[i].passing == Passing::ByValue
                                         ? lower(argument)
                                         : Term{.type = ValueType::Integer,
                                                .constant = static_cast<double>(indexOf(argument, parameters[i]))});
        }
    }

    [[nodiscard]] std::size_t indexOf(const Expression& argument, const ExternalParameter& parameter) {
        const std::string name = toText(argument.constant);
        switch (parameter.passing) {
        case Passing::KeyName:
            return keyNames.find(name).value_or(0);
        case Passing::ClassName:
            return mProgram.classes.find(name).value_or(0);
        case Passing::SoundName:
            return placeOfName(mProgram.environment.sounds, name);
        case Passing::SceneName:
            return placeOfName(mProgram.environment.scenes, name);
        case Passing::ScentName:
            if (const std::uint32_t scent = numberIn(mProgram.scents, name); scent < limits::scents) {
                return scent;
            }
            fail(Problem::TooManyScents, {std::to_string(limits::scents)}, argument.source);
        case Passing::Choice:
            return static_cast<std::size_t>(std::ranges::find(parameter.choices, name) - parameter.choices.begin());
        case Passing::AttributeName:
        case Passing::WorldVariableName:
            return argument.meaning.index;
        default:
            return argument.meaning.classIndex;
        }
    }

    Program& mProgram;
    TextPool& mTexts;
    std::string mOwner;
    std::uint32_t mClassIndex = 0;
    /// Each class stands for its family.
    std::set<std::uint32_t> mAskedForPast;
    std::set<std::pair<std::uint32_t, std::uint32_t>> mChangesOfClass;
    std::uint64_t mLastPlace = schedulerPlace;
};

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
        code.methods[numberIn(program.methodNames, method.name)] = lowering.lower(method.rule, definition.name, index);
    }
    for (const std::uint32_t ancestor : program.classes[index].ancestry) {
        if (!isEmpty(definitions[ancestor].rule) && !(ancestor == 0 && program.classes[index].lens)) {
            code.completeRule.push_back(ancestor);
        }
    }
    program.hasLifetimes = program.hasLifetimes || program.classes[index].lifetime != Lifetime();
    for (const Variable& attribute : program.classes[index].attributes) {
        code.defaults.push_back(texts.encode(attribute.initial));
    }
    return code;
}

/// The world variables that a run depends on, whether or not anybody watches it.
std::set<std::string> neededVariables(const Environment& environment) {
    Dependencies all;
    all.add(environment.initialState);
    all.add(environment.director);
    std::ranges::for_each(environment.classes, [&](const ClassDefinition& type) { all.add(type); });
    std::ranges::for_each(environment.sceneRules, [&](const NamedRule& goals) { all.add(goals.rule); });
    for (const NamedScene& scene : environment.scenes) {
        std::ranges::for_each(scene.fills, [&](const auto& fill) { all.reads.insert(fill.variable); });
    }
    for (std::set<std::string> needed;;) {
        const std::size_t known = needed.size();
        needed.merge(all.reads);
        needed.merge(all.recalls);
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
                        .looksBack = !dependencies.recalls.empty(),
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
    // The checker has seen to it that one of them has the method.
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
            program->sceneRules[placeOfName(program->environment.scenes, sceneRule.name)] =
                lowering.lower(sceneRule.rule, sceneRule.name);
        }
        addFormulas(*program, checked.formulas, lowering);
        lowering.markWhoNeedsPast();
        planBatches(*program);
        return program;
    });
}

} // namespace mimica
