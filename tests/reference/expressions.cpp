#include "tests/reference/expressions.h"

#include "asmobj/support/decimals.h"
#include "interpreter/builtins/arithmetic.h"
#include "interpreter/support/scoped_value.h"
#include "tests/reference/senses.h"

#include <algorithm>
#include <numeric>

namespace mimica::reference {
namespace {

using Kind = Expression::Kind;

bool isCall(const Expression& expression, std::string_view name) {
    return expression.kind == Kind::StandardCall && expression.name == name;
}

bool canBind(const Expression& expression) {
    return soughtBy(expression) != nullptr || isCall(expression, "lowest") ||
           ((isCall(expression, "and") || isCall(expression, "or")) &&
            std::ranges::any_of(expression.arguments, canBind));
}

} // namespace

const Expression* soughtBy(const Expression& call) {
    const auto found = std::ranges::find(call.arguments, "found", &Expression::parameter);
    return call.kind == Kind::ExternalCall && found != call.arguments.end() ? &*found : nullptr;
}

double ExpressionEvaluator::unit(const void* place, std::uint64_t attempt) const {
    return draw(mWorld.seed, mWorld.step, mActor, mWorld.places->at(place), attempt);
}

AgentNumber ExpressionEvaluator::existing(const Value& value) const {
    return std::get<AgentNumber>(value) > 0 ? std::get<AgentNumber>(value) : throw Error();
}

std::vector<Value> ExpressionEvaluator::argumentsOf(const Expression& call) {
    std::vector<Value> values;
    for (const Expression& argument : call.arguments) {
        values.push_back(valueOf(argument));
        if (call.kind == Kind::ExternalCall && argument.meaning.type == ValueType::Agent &&
            &argument != soughtBy(call)) {
            values.back() = existing(values.back());
        }
    }
    return values;
}

Value ExpressionEvaluator::valueOf(const Expression& expression) {
    if (canBind(expression)) {
        return solve(expression, [] { return true; });
    }
    switch (expression.kind) {
    case Kind::Constant:
        return expression.constant;
    case Kind::Variable:
        return variables[expression.meaning.index].who;
    case Kind::Location: {
        const Variable owner = variables[expression.arguments[0].meaning.index];
        return owner.who < 0 ? mWorld.newAgent(owner.type).values[expression.meaning.index]
                             : mWorld.agents.at(existing(owner.who)).values[expression.meaning.index];
    }
    case Kind::WorldVariable:
        return mWorld.variables[expression.meaning.index];
    case Kind::StandardCall:
        return standard(expression);
    default:
        return sense(mWorld, mInput, expression.name, argumentsOf(expression));
    }
}

Value ExpressionEvaluator::standard(const Expression& call) {
    const auto holds = [this](const Expression& part) { return isTrue(part); };
    if (call.name == "and" || call.name == "or") {
        return call.name == "and" ? std::ranges::all_of(call.arguments, holds)
                                  : std::ranges::any_of(call.arguments, holds);
    }
    if (call.name == "not") {
        const ScopedValue ordered(mIsOrdered, true);
        const bool sawBefore = std::exchange(mSawBeyond, false);
        const bool result = !holds(call.arguments[0]) && !mSawBeyond;
        mSawBeyond = mSawBeyond || sawBefore;
        return result;
    }
    if (call.name == "if") {
        const Value value = valueOf(call.arguments[holds(call.arguments[0]) ? 1 : 2]);
        return call.meaning.type == ValueType::Real ? numberIn(value) : value;
    }
    if (call.name.ends_with("Of") && call.arguments.size() == 3) {
        return summary(call);
    }
    return call.name == "count" ? std::ssize(matches(call)) : calculate(call, argumentsOf(call));
}

Value ExpressionEvaluator::calculate(const Expression& call, const std::vector<Value>& arguments) const {
    const auto function = static_cast<Function>(call.meaning.index);
    switch (function) {
    case Function::Random:
        return unit(&call);
    case Function::RandomInteger: {
        const auto [low, high] = std::minmax({numberIn(arguments[0]), numberIn(arguments[1])});
        return asType(low + std::floor(unit(&call) * (high - low + 1)), ValueType::Integer);
    }
    case Function::RandomReal:
        return asType(numberIn(arguments[0]) + unit(&call) * (numberIn(arguments[1]) - numberIn(arguments[0])),
                      ValueType::Real);
    case Function::Chance:
        return unit(&call) < numberIn(arguments[0]);
    case Function::ChanceFor:
        return unit(&call, static_cast<std::uint64_t>(existing(arguments[1]))) < numberIn(arguments[0]);
    case Function::Step:
        return static_cast<std::int64_t>(mWorld.step);
    case Function::IdOf:
        return existing(arguments[0]);
    case Function::PictureOf:
        return pictureOf(existing(arguments[0]));
    default:
        break;
    }
    if (isTextFunction(function)) {
        const std::optional<Value> result = applyText(function, arguments);
        return result && isStorable(*result) ? *result : throw Error();
    }
    if (typeOf(arguments[0]) == ValueType::String) {
        return (arguments[0] == arguments[1]) == (function == Function::Equal);
    }
    std::vector<double> numbers;
    std::ranges::transform(arguments, std::back_inserter(numbers), numberIn);
    return asType((isDecimal(call) && !isForPose ? applyDecimal : applyNumeric)(function, numbers), call.meaning.type);
}

std::string ExpressionEvaluator::pictureOf(AgentNumber who) const {
    const Agent& agent = mWorld.agents.at(who);
    if (const auto& own = std::get<std::string>(agent.values[slot::image]); !own.empty()) {
        return own;
    }
    const ClassDefinition& type = mWorld.program->environment.classes[mWorld.program->classes[agent.type].looksLike];
    ExpressionEvaluator evaluator(mWorld, mInput, who);
    for (const Rule* rule = type.imageRule ? &*type.imageRule : nullptr; rule != nullptr;) {
        if (rule->kind == Rule::Kind::Update) {
            return std::get<std::string>(evaluator.valueOf(rule->expressions[1]));
        }
        const std::size_t branch = evaluator.isTrue(rule->expressions[0]) ? 0 : 1;
        rule = branch < rule->rules.size() ? &rule->rules[branch] : nullptr;
    }
    return type.picture;
}

bool ExpressionEvaluator::solveAll(std::span<const Expression> conditions, const Then& then) {
    return conditions.empty() ? then() : solve(conditions[0], [&] { return solveAll(conditions.subspan(1), then); });
}

bool ExpressionEvaluator::solve(const Expression& condition, const Then& then) {
    if (!canBind(condition)) {
        return isTrue(condition) && then();
    }
    if (const Expression* sought = soughtBy(condition)) {
        const auto found = look(mWorld, condition.name, argumentsOf(condition), variables[sought->meaning.index].type);
        mSawBeyond = mSawBeyond || !found;
        return found && choose(sought->meaning.index, *found, &condition, then);
    }
    if (condition.name == "or") {
        return std::ranges::any_of(condition.arguments, [&](const Expression& option) { return solve(option, then); });
    }
    return condition.name == "and" ? solveAll(condition.arguments, then) : lowest(condition, then);
}

bool ExpressionEvaluator::choose(std::size_t variable, std::vector<AgentNumber> candidates, const void* place,
                                 const Then& then) {
    const AgentNumber bound = variables[variable].who;
    std::erase_if(candidates, [&](AgentNumber who) { return who == mActor || (bound != 0 && who != bound); });
    bool found = false;
    for (std::size_t tried = 0; tried < candidates.size() && !found; ++tried) {
        if (!mIsOrdered) {
            const auto left = static_cast<double>(candidates.size() - tried);
            std::swap(candidates[tried], candidates[tried + static_cast<std::size_t>(unit(place, tried) * left)]);
        }
        variables[variable].who = candidates[tried];
        found = then();
    }
    variables[variable].who = bound;
    return found;
}

std::vector<AgentNumber> ExpressionEvaluator::everyoneFor(std::size_t variable) const {
    return look(mWorld, "Anywhere", {}, variables[variable].type).value();
}

std::set<AgentNumber> ExpressionEvaluator::collect(std::size_t variable,
                                                   const std::function<void(const Then&)>& search) {
    const ScopedValue ordered(mIsOrdered, true);
    const ScopedValue unseen(mSawBeyond, false);
    std::set<AgentNumber> found;
    search([&] {
        found.insert(variables[variable].who);
        return false;
    });
    found.erase(0);
    return found;
}

std::set<AgentNumber> ExpressionEvaluator::matches(const Expression& call) {
    return collect(call.arguments[0].meaning.index, [&](const Then& note) { solve(call.arguments[1], note); });
}

Value ExpressionEvaluator::summary(const Expression& call) {
    std::vector<double> values;
    for (const AgentNumber match : matches(call)) {
        const std::size_t variable = call.arguments[0].meaning.index;
        const AgentNumber before = std::exchange(variables[variable].who, match);
        values.push_back(numberIn(valueOf(call.arguments[2])));
        variables[variable].who = before;
    }
    if (call.name == "sumOf" || values.empty()) {
        return asType(std::accumulate(values.begin(), values.end(), 0.0, decimalSum), ValueType::Real);
    }
    return call.name == "minOf" ? std::ranges::min(values) : std::ranges::max(values);
}

bool ExpressionEvaluator::lowest(const Expression& call, const Then& then) {
    const std::size_t variable = call.arguments[0].meaning.index;
    const AgentNumber before = variables[variable].who;
    std::map<double, std::vector<AgentNumber>> byValue;
    for (const AgentNumber match : matches(call)) {
        variables[variable].who = match;
        byValue[numberIn(valueOf(call.arguments[2]))].push_back(match);
    }
    bool found = false;
    if (!byValue.empty()) {
        const std::vector<AgentNumber>& tied = byValue.begin()->second;
        variables[variable].who = tied[static_cast<std::size_t>(unit(&call) * static_cast<double>(tied.size()))];
        found = solve(call.arguments[1], then);
    }
    variables[variable].who = before;
    return found;
}

} // namespace mimica::reference
