#include "interpreter/batch/batch_evaluator.h"

#include "asmobj/support/decimals.h"
#include "asmobj/support/limits.h"
#include "interpreter/builtins/neighbours.h"
#include "interpreter/state/kernels.h"
#include "interpreter/support/scoped_value.h"

#include <functional>

namespace mimica {
namespace {

bool isOwnRotation(const Term& term) {
    return term.op == Term::Op::Attribute && term.variable == 0 && term.index == slot::rotation;
}

/// Fills `buffer` with the results of a call. Throws BatchGivesUp if any result is undefined or too large.
template <typename Compute>
Values fillChecked(const Term& call, std::size_t count, double* buffer, const Compute& compute) {
    const double largest = call.type == ValueType::Integer ? limits::wholeNumber : std::numeric_limits<double>::max();
    for (std::size_t place = 0; place < count; ++place) {
        buffer[place] = compute(place);
    }
    if (!kernels::checkResults({buffer, count}, largest)) {
        throw BatchGivesUp();
    }
    return Values::each(buffer);
}

} // namespace

BatchEvaluator::BatchEvaluator(const StepView& view, const Batch& batch, Arena& arena)
    : mView(view), mBatch(batch), mArena(arena), mSingleEvaluator(view.program, view.state, view.input, view.chance),
      mPoseCache(view, batch), mNearbyCache(view.state, batch.count),
      mIds(view.state.tables[batch.first.table].ids().subspan(batch.first.row, batch.count)),
      mRoot{batch.count, arena.filled(view.program.variableCount, Binding())} {}

void BatchEvaluator::open(std::uint32_t variable, Lanes lanes) {
    const Binding before = mFrame->variables[variable];
    double* agents = mArena.take<double>(mFrame->size).data();
    for (const Lane lane : lanes) {
        agents[lane] = before.agents != nullptr ? before.agents[lane] : before.shared;
    }
    mFrame->variables[variable].agents = agents;
}

Lanes BatchEvaluator::actorsOf(Lanes lanes) {
    if (mFrame->actors == nullptr) {
        return lanes;
    }
    const std::span<Lane> actors = mArena.take<Lane>(lanes.size());
    std::ranges::transform(lanes, actors.begin(), [all = mFrame->actors](Lane lane) { return all[lane]; });
    return actors;
}

Values BatchEvaluator::evaluate(const Term& term, Lanes lanes) {
    return evaluate(term, lanes, term.op == Term::Op::Constant ? nullptr : mArena.take<double>(lanes.size()).data());
}

Values BatchEvaluator::evaluate(const Term& term, Lanes lanes, double* buffer) {
    const Arena::Scope scope(mArena);
    if (term.binds) {
        return truth(term, lanes, buffer);
    }
    switch (term.op) {
    case Term::Op::Variable:
        if (term.variable == 0) {
            std::ranges::transform(actorsOf(lanes), buffer,
                                   [first = pack(mBatch.first)](Lane lane) { return first + lane; });
        } else if (const Binding& binding = variable(term.variable); binding.agents != nullptr) {
            std::ranges::transform(lanes, buffer, [&](Lane lane) { return binding.agents[lane]; });
        } else {
            *buffer = binding.shared;
            return Values::all(buffer);
        }
        return Values::each(buffer);
    case Term::Op::Attribute:
        return attribute(term, lanes, buffer);
    case Term::Op::WorldVariable:
        *buffer = mView.state.worldValues[term.index];
        return Values::all(buffer);
    case Term::Op::Standard:
        return standard(term, lanes, buffer);
    case Term::Op::External:
        return external(term, lanes, buffer);
    default:
        return Values::all(&term.constant);
    }
}

Values BatchEvaluator::agents(std::uint32_t variable, Lanes lanes, double* buffer) {
    const Values found = evaluate({.op = Term::Op::Variable, .variable = variable}, lanes, buffer);
    if (std::count(buffer, buffer + (found.isUniform() ? 1 : lanes.size()), nobody) > 0) {
        throw BatchGivesUp();
    }
    return found;
}

Values BatchEvaluator::attribute(const Term& term, Lanes lanes, double* buffer) {
    if (term.variable == 0) {
        const double* column = &mView.state.tables[mBatch.first.table].column(term.index)[mBatch.first.row];
        std::ranges::transform(actorsOf(lanes), buffer, [column](Lane lane) { return column[lane]; });
        return Values::each(buffer);
    }
    if (agents(term.variable, lanes, buffer).isUniform()) {
        *buffer = mView.program.code[unpack(*buffer).table].defaults[term.index];
        return Values::all(buffer);
    }
    std::uint32_t table = unpack(*buffer).table;
    const double* column = mView.state.tables[table].column(term.index).data();
    for (double& value : std::span(buffer, lanes.size())) {
        const AgentRef owner = unpack(value);
        if (owner.table != table) {
            table = owner.table;
            column = mView.state.tables[table].column(term.index).data();
        }
        value = column[owner.row];
    }
    return Values::each(buffer);
}

Values BatchEvaluator::standard(const Term& call, Lanes lanes, double* buffer) {
    const bool isBinary = call.arguments.size() == 2;
    switch (call.function) {
        using enum Function;
    case And:
    case Or:
    case Not:
        return truth(call, lanes, buffer);
    case If:
        return either(call, lanes, buffer);
    case Count:
        return count(call, lanes, buffer);
    case SumOf:
    case MinOf:
    case MaxOf:
        throw BatchGivesUp();
    case Add:
    case Subtract:
    case Multiply:
    case Divide:
        return isBinary ? calculate(call, lanes, buffer) : applyEach(call, lanes, buffer);
    case AngleBetween:
        return combine(call, lanes, buffer, [](double from, double to) { return signedAngle(to - from); });
    case Clamp:
        return clamp(call, lanes, buffer);
    case ProjX:
    case ProjY:
        return isOwnRotation(call.arguments[2]) ? projectOwn(call, lanes, buffer) : applyEach(call, lanes, buffer);
    case Random:
    case Chance:
        return draw(call, lanes, buffer);
    default:
        return applyEach(call, lanes, buffer);
    }
}

Values BatchEvaluator::truth(const Term& term, Lanes lanes, double* buffer) {
    const std::span<Lane> filtered = mArena.copyOf(lanes);
    const std::size_t passed = filter(term, filtered);
    const std::span<std::uint8_t> passes = mArena.take<std::uint8_t>(mFrame->size);
    for (std::size_t place = 0; place < filtered.size(); ++place) {
        passes[filtered[place]] = static_cast<std::uint8_t>(place < passed);
    }
    std::ranges::transform(lanes, buffer, [&](Lane lane) { return passes[lane]; });
    return Values::each(buffer);
}

Values BatchEvaluator::either(const Term& call, Lanes lanes, double* buffer) {
    const std::span<Lane> filtered = mArena.copyOf(lanes);
    const std::size_t passed = filter(call.arguments[0], filtered);
    const std::span<double> results = mArena.take<double>(mFrame->size);
    const auto give = [&](const Term& term, Lanes some) {
        const Values values = some.empty() ? Values() : evaluate(term, some);
        for (std::size_t place = 0; place < some.size(); ++place) {
            results[some[place]] = values[place];
        }
    };
    give(call.arguments[1], filtered.first(passed));
    give(call.arguments[2], filtered.subspan(passed));
    std::ranges::transform(lanes, buffer, [&](Lane lane) { return results[lane]; });
    return Values::each(buffer);
}

template <typename Operation>
Values BatchEvaluator::combine(const Term& call, Lanes lanes, double* buffer, const Operation& operation) {
    const Values left = evaluate(call.arguments[0], lanes);
    const Values right = evaluate(call.arguments[1], lanes);
    const double* as = left.data();
    const double* bs = right.data();
    const std::size_t count = lanes.size();
    if (left.isUniform() && right.isUniform()) {
        return Values::all(
            fillChecked(call, 1, buffer, [&](std::size_t /*place*/) { return operation(*as, *bs); }).data());
    }
    if (left.isUniform()) {
        return fillChecked(call, count, buffer, [&, a = *as](std::size_t place) { return operation(a, bs[place]); });
    }
    if (right.isUniform()) {
        return fillChecked(call, count, buffer, [&, b = *bs](std::size_t place) { return operation(as[place], b); });
    }
    return fillChecked(call, count, buffer, [&](std::size_t place) { return operation(as[place], bs[place]); });
}

Values BatchEvaluator::calculate(const Term& call, Lanes lanes, double* buffer) {
    const auto apply = [&](const auto& binary, const auto& decimal) {
        return call.isDecimal ? combine(call, lanes, buffer, decimal) : combine(call, lanes, buffer, binary);
    };
    switch (call.function) {
    case Function::Add:
        return apply(std::plus<>(), [](double a, double b) { return decimalSum(a, b); });
    case Function::Subtract:
        return apply(std::minus<>(), [](double a, double b) { return decimalSum(a, -b); });
    case Function::Multiply:
        return apply(std::multiplies<>(), [](double a, double b) { return asDecimal(a * b); });
    default:
        return apply(std::divides<>(), [](double a, double b) { return asDecimal(a / b); });
    }
}

Values BatchEvaluator::projectOwn(const Term& call, Lanes lanes, double* buffer) {
    const Values xs = evaluate(call.arguments[0], lanes);
    const Values ys = evaluate(call.arguments[1], lanes);
    const Lanes actors = actorsOf(lanes);
    const auto along = [&](const Rotation& rotation, std::size_t place) {
        const Point turned = rotation.apply({xs[place], ys[place]});
        return quantised(call.function == Function::ProjX ? turned.x : turned.y);
    };
    if (const std::uint8_t* quarters = xs.isUniform() && ys.isUniform() ? mPoseCache.quarters() : nullptr) {
        static const std::array turns{Rotation(0), Rotation(90), Rotation(180), Rotation(270)};
        std::array<double, 4> results{};
        fillChecked(call, results.size(), results.data(),
                    [&](std::size_t quarter) { return along(turns[quarter], 0); });
        std::ranges::transform(actors, buffer, [&](Lane actor) { return results[quarters[actor]]; });
        return Values::each(buffer);
    }
    const Rotation* rotations = mPoseCache.rotations();
    return fillChecked(call, lanes.size(), buffer,
                       [&](std::size_t place) { return along(rotations[actors[place]], place); });
}

Values BatchEvaluator::draw(const Term& call, Lanes lanes, double* buffer) {
    std::ranges::transform(actorsOf(lanes), buffer, [dice = mView.dice, ids = mIds, place = call.place](Lane actor) {
        return dice.unit(ids[actor], place);
    });
    if (call.function == Function::Chance) {
        const Values probabilities = evaluate(call.arguments[0], lanes);
        for (std::size_t place = 0; place < lanes.size(); ++place) {
            buffer[place] = static_cast<double>(buffer[place] < probabilities[place]);
        }
    }
    return Values::each(buffer);
}

std::span<Values> BatchEvaluator::argumentsOf(const Term& call, Lanes lanes) {
    const std::span<Values> arguments = mArena.take<Values>(call.arguments.size());
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Values values = evaluate(call.arguments[index], lanes);
        arguments[index] = values;
        const auto isAbsent = [](double agent) { return agent == nobody || isNewborn(unpack(agent)); };
        if (call.op != Term::Op::Standard && call.arguments[index].type == ValueType::Agent &&
            std::any_of(values.data(), values.data() + (values.isUniform() ? 1 : lanes.size()), isAbsent)) {
            throw BatchGivesUp();
        }
    }
    return arguments;
}

Values BatchEvaluator::clamp(const Term& call, Lanes lanes, double* buffer) {
    const std::span<const Values> arguments = argumentsOf(call, lanes);
    const bool isUniform = std::ranges::all_of(arguments, &Values::isUniform);
    const Values results = fillChecked(call, isUniform ? 1 : lanes.size(), buffer, [&](std::size_t place) {
        return std::min(std::max(arguments[0][place], arguments[1][place]), arguments[2][place]);
    });
    return isUniform ? Values::all(buffer) : results;
}

template <typename Measure>
Values BatchEvaluator::measure(const Term& call, Lanes lanes, double* buffer, const Measure& between) {
    const std::span<const Values> ends = argumentsOf(call, lanes);
    return fillChecked(call, lanes.size(), buffer,
                       [&](std::size_t place) { return between(unpack(ends[0][place]), unpack(ends[1][place])); });
}

Values BatchEvaluator::external(const Term& call, Lanes lanes, double* buffer) {
    const State& state = mView.state;
    if (callsBuiltIn(mView.program, call, "Distance")) {
        return measure(call, lanes, buffer, [&](AgentRef from, AgentRef to) {
            return distanceBetween(state.space, state.position(from), state.position(to));
        });
    }
    if (callsBuiltIn(mView.program, call, "Bearing")) {
        return measure(call, lanes, buffer,
                       [&](AgentRef from, AgentRef to) { return bearingBetween(state, from, to); });
    }
    return applyEach(call, lanes, buffer);
}

Values BatchEvaluator::applyEach(const Term& call, Lanes lanes, double* buffer) {
    const std::span<const Values> columns = argumentsOf(call, lanes);
    const std::span<double> arguments = mArena.take<double>(columns.size());
    const bool isUniform =
        !(call.op == Term::Op::Standard && isDrawn(call.function)) && std::ranges::all_of(columns, &Values::isUniform);
    for (std::size_t place = 0; place < (isUniform ? 1 : lanes.size()); ++place) {
        std::ranges::transform(columns, arguments.begin(), [place](const Values& values) { return values[place]; });
        mSingleEvaluator.begin(mBatch.agent(actorOf(lanes[place])));
        buffer[place] = mSingleEvaluator.apply(call, arguments);
    }
    return isUniform ? Values::all(buffer) : Values::each(buffer);
}

template <typename Comparison>
std::size_t BatchEvaluator::compare(const Term& call, std::span<Lane> lanes, const Comparison& comparison) {
    const Term* search = call.arguments[1].op == Term::Op::Constant ? plainlyCounted(call.arguments[0]) : nullptr;
    if (const std::optional<std::uint32_t> most = search != nullptr ? maxCandidates(*search, lanes) : std::nullopt) {
        std::uint64_t passing = 0;
        for (std::uint32_t count = 0; count <= *most; ++count) {
            passing |= static_cast<std::uint64_t>(comparison(count, call.arguments[1].constant)) << count;
        }
        return mPoseCache.filter(*search, lanes, passing);
    }
    const Values left = evaluate(call.arguments[0], lanes);
    const Values right = evaluate(call.arguments[1], lanes);
    return filterBy(lanes, [&](std::size_t place) { return comparison(left[place], right[place]); });
}

std::size_t BatchEvaluator::negate(const Term& term, std::span<Lane> lanes) {
    const ScopedValue negated(mIsNegated, true);
    if (mView.state.space.edges != Edges::Block) {
        const auto passed = static_cast<std::ptrdiff_t>(filter(term, lanes));
        const std::ptrdiff_t swapped = std::min(passed, std::ssize(lanes) - passed);
        std::swap_ranges(lanes.begin(), lanes.begin() + swapped, lanes.end() - swapped);
        return lanes.size() - static_cast<std::size_t>(passed);
    }
    std::uint8_t* const outer = mFrame->beyond;
    const std::span<std::uint8_t> beyond = mArena.filled(mFrame->size, std::uint8_t{0});
    const ScopedValue watching(mFrame->beyond, beyond.data());
    const std::size_t passed = filter(term, lanes);
    if (outer != nullptr) {
        std::ranges::for_each(lanes, [&](Lane lane) { outer[lane] |= beyond[lane]; });
    }
    return filterBy(lanes, [&](std::size_t place) { return place >= passed && beyond[lanes[place]] == 0; });
}

std::size_t BatchEvaluator::filter(const Term& term, std::span<Lane> lanes) {
    if (lanes.empty()) {
        return 0;
    }
    const Arena::Scope scope(mArena);
    if (term.binds) {
        const ScopedValue keeping(mKeepsBindings, false);
        return solve(term, nullptr, lanes);
    }
    std::size_t passed = 0;
    switch (term.op == Term::Op::Standard ? term.function : Function::Xor) {
        using enum Function;
    case And:
        for (const Term& part : term.arguments) {
            lanes = lanes.first(filter(part, lanes));
        }
        return lanes.size();
    case Or:
        for (const Term& part : term.arguments) {
            passed += filter(part, lanes.subspan(passed));
        }
        return passed;
    case Not:
        return negate(term.arguments[0], lanes);
    case Equal:
        return compare(term, lanes, std::equal_to<>());
    case NotEqual:
        return compare(term, lanes, std::not_equal_to<>());
    case Less:
        return compare(term, lanes, std::less<>());
    case LessOrEqual:
        return compare(term, lanes, std::less_equal<>());
    case Greater:
        return compare(term, lanes, std::greater<>());
    case GreaterOrEqual:
        return compare(term, lanes, std::greater_equal<>());
    default:
        const Values values = evaluate(term, lanes);
        if (values.isUniform()) {
            return values[0] != 0 ? lanes.size() : 0;
        }
        return filterBy(lanes, [truths = values.data()](std::size_t place) { return truths[place] != 0; });
    }
}

} // namespace mimica
