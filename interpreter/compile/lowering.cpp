#include "interpreter/compile/lowering.h"

#include "asmobj/support/limits.h"
#include "interpreter/builtins/arithmetic.h"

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

/// Whether a rule sets a position or a rotation, or adds to one.
bool changesPose(const Rule& rule) {
    return (rule.kind == Rule::Kind::Update || rule.kind == Rule::Kind::Add) &&
           rule.expressions[0].kind == Expression::Kind::Location &&
           rule.expressions[0].meaning.index <= slot::rotation;
}

void calculateInBinary(Term& term) {
    term.isDecimal = false;
    std::ranges::for_each(term.arguments, calculateInBinary);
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

/// A class that includes every agent that an expression of the type Agent can give.
std::uint32_t classOf(const Expression& agent) {
    return agent.kind == Expression::Kind::Variable ? agent.meaning.classIndex : 0;
}

Term conjunction(Term first, Term second) {
    Term both{.op = Term::Op::Standard, .function = Function::And, .binds = true};
    both.arguments.push_back(std::move(first));
    both.arguments.push_back(std::move(second));
    return both;
}

/// The index of a name in a list. The name is appended if it is not there.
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

} // namespace

Statement Lowering::lower(const Rule& rule, const std::string& owner, std::uint32_t classIndex) {
    mOwner = owner;
    mClassIndex = classIndex;
    return lower(rule, Context{});
}

Term Lowering::lowerFormula(const Expression& formula) {
    return lower(formula);
}

void Lowering::markWhoNeedsPast() {
    for (std::uint32_t index = 0; index < mProgram.classes.size(); ++index) {
        // Cameras are not in the family of VisibleClass, so they are added here. So are classes that leave at a set
        // age or at the edge, those with a pen, and those whose flip-book shows that they move.
        const ClassInfo& type = mProgram.classes[index];
        if (type.lens || type.looks.pen || type.lifetime.leaves.when == Cue::When::Steps ||
            type.lifetime.leavesAtEdge || (type.flipBook && type.flipBook->onlyWhileMoving)) {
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

Statement Lowering::lower(const Rule& rule, Context context) {
    Statement statement{.kind = rule.kind == Rule::Kind::Firing ? Rule::Kind::Block : rule.kind,
                        .outcome = rule.outcome,
                        .selection = rule.selection,
                        .classIndex = rule.classIndex,
                        .inherited = rule.inherited,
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
        statement.method = methodNumber(rule.method);

        statement.classIndex = mClassIndex;
    }
    for (const Expression& expression : rule.expressions) {
        statement.terms.push_back(rule.kind == Rule::Kind::Command ? lowerCommand(expression) : lower(expression));
        if (backtrackingParts(statement.terms.back()) > limits::searches) {
            fail(Problem::TooManySearches, {std::to_string(limits::searches)}, expression.source,
                 mProgram.origins[statement.origin].id);
        }
    }
    if (changesPose(rule)) {
        calculateInBinary(statement.terms.back());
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

void Lowering::markFiring(const Rule& rule, Statement& statement, Context& context) {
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

void Lowering::addPick(Statement& body, const Term& pick) {
    if (body.kind == Rule::Kind::Choose) {
        addPick(body.children.front(), pick);
    } else if (body.kind == Rule::Kind::Conditional) {
        body.terms.front() = conjunction(pick, std::move(body.terms.front()));
        // No agent satisfied the condition, so an else clause that uses the variable needs a pick of its own.
        if (body.children.size() > 1 && readsVariable(body.children.back(), pick.variable)) {
            addPick(body.children.back(), pick);
        }
    } else {
        Statement guard{.kind = Rule::Kind::Conditional, .origin = body.origin, .terms = {pick}};
        guard.children.push_back(std::move(body));
        body = std::move(guard);
    }
}

std::uint32_t Lowering::originOf(const Rule& rule, Context& context) {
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

std::uint64_t Lowering::placeOf(Id id) {
    return id == Id::None ? ++mLastPlace : numberOf(id);
}

Term Lowering::lower(const Expression& expression) {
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

void Lowering::lowerStandardCall(const Expression& call, Term& term) {
    using enum Function;
    term.op = Term::Op::Standard;
    term.function = static_cast<Function>(call.meaning.index);
    term.isDecimal = isDecimal(call);
    if (isDrawn(term.function) || term.function == Lowest) {
        term.place = placeOf(call.id);
    }
    for (const Expression& argument : call.arguments) {
        term.arguments.push_back(lower(argument));
    }
    term.binds = term.function == Lowest ||
                 ((term.function == And || term.function == Or) && std::ranges::any_of(term.arguments, &Term::binds));
}

void Lowering::lowerExternalCall(const Expression& call, Term& term) {
    term.binds = static_cast<bool>(mProgram.externals.search(term.index));
    term.op = term.binds ? Term::Op::Search : Term::Op::External;
    term.place = term.binds ? placeOf(call.id) : 0;
    if (mProgram.externals.signatures()[term.index].needsPast && !mProgram.externals.isStandard(term.index)) {
        mAskedForPast.insert(0);
    }
    const std::optional<Reads>& reads = mProgram.externals.signatures()[term.index].reads;
    mProgram.usesPointer = mProgram.usesPointer || (reads && std::ranges::count(*reads, Fact::Pointer) > 0);
    lowerParameters(call, mProgram.externals.signatures()[term.index], term);
    if (call.name == "Earlier" && mProgram.externals.isStandard(term.index)) {
        const Term& steps = term.arguments[1];
        const double most = limits::lookBack;
        const double wanted = steps.op == Term::Op::Constant ? std::clamp(steps.constant, 1.0, most) : most;
        std::size_t& kept = mProgram.lookBacks[static_cast<std::uint32_t>(term.arguments[0].constant)];
        kept = std::max(kept, static_cast<std::size_t>(std::ceil(wanted)));
    }
}

Term Lowering::lowerCommand(const Expression& call) {
    Term term{.op = Term::Op::External, .index = call.meaning.index};
    const auto command = static_cast<Command>(term.index);
    mProgram.changesScene = mProgram.changesScene || command == Command::GoToScene ||
                            command == Command::RestartScene || command == Command::Travel;
    lowerParameters(call, commandSignatures()[term.index], term);
    if (command == Command::Become) {
        const auto type = static_cast<std::uint32_t>(term.arguments[1].constant);
        mProgram.makesSolid = mProgram.makesSolid || mProgram.classes[type].body.solid;
        mChangesOfClass.emplace(classOf(call.arguments[0]), type);
    }
    return term;
}

void Lowering::lowerParameters(const Expression& call, const ExternalSignature& signature, Term& term) {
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
        term.arguments.push_back(
            parameters[i].passing == Passing::ByValue
                ? lower(argument)
                : Term{.type = ValueType::Integer, .constant = static_cast<double>(indexOf(argument, parameters[i]))});
    }
}

std::size_t Lowering::indexOf(const Expression& argument, const ExternalParameter& parameter) {
    const std::string name = toText(argument.constant);
    switch (parameter.passing) {
    case Passing::KeyName:
        return keyNames.find(name).value_or(0);
    case Passing::ClassName:
        return mProgram.classes.find(name).value_or(0);
    case Passing::SoundName:
        return placeOfName(mProgram.environment.sounds, name);
    case Passing::SceneName:
        return sceneNumber(name);
    case Passing::ScentName:
    case Passing::CellValueName: {
        const std::size_t layer = placeOfName(mProgram.cellLayers, name);
        if (layer == limits::cellValues) {
            fail(Problem::TooManyCellValues, {std::to_string(limits::cellValues)}, argument.source);
        }
        if (layer == mProgram.cellLayers.size()) {
            mProgram.cellLayers.push_back({name, CellValue::ofScent()});
        }
        return layer;
    }
    case Passing::Choice:
        return static_cast<std::size_t>(std::ranges::find(parameter.choices, name) - parameter.choices.begin());
    case Passing::AttributeName:
    case Passing::WorldVariableName:
    case Passing::InputName:
    case Passing::LinkName:
        return argument.meaning.index;
    default:
        return argument.meaning.classIndex;
    }
}

std::uint32_t Lowering::methodNumber(const std::string& name) {
    return numberIn(mProgram.methodNames, name);
}

std::size_t Lowering::sceneNumber(const std::string& name) const {
    return placeOfName(mProgram.environment.scenes, name);
}

} // namespace mimica
