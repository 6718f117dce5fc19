#include "interpreter/evaluate/world_values.h"

#include "asmobj/support/limits.h"
#include "interpreter/evaluate/evaluator.h"
#include "interpreter/support/scoped_value.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mimica {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

bool isSame(double one, double other) {
    return std::bit_cast<std::uint64_t>(one) == std::bit_cast<std::uint64_t>(other);
}

std::uint32_t inputNamed(const std::vector<Variable>& variables, const std::string& name) {
    const std::optional<std::uint32_t> index = findVariable(variables, name);
    if (!index) {
        fail(Problem::UnknownWorldVariable, {name});
    }
    if (!variables[*index].isInput()) {
        fail(Problem::NotAnInput, {name}, variables[*index].source);
    }
    return *index;
}

} // namespace

std::optional<Value> worldValue(const Program& program, const State& state, std::size_t index) {
    if (index >= state.worldValues.size() || std::isnan(state.worldValues[index])) {
        return std::nullopt;
    }
    return state.texts->decode(state.worldValues[index], typeOf(program.environment.variables[index].initial));
}

WorldValues::WorldValues(const Program& program, State& state, OnNoValue onNoValue)
    : mProgram(program), mState(state), mOnNoValue(onNoValue) {
    if (!program.formulas.empty()) {
        mSeen = state.worldValues;
    }
}

void WorldValues::adjust(std::span<const Adjustment> adjustments) {
    const std::vector<Variable>& variables = mProgram.environment.variables;
    for (const Adjustment& adjustment : adjustments) {
        const std::uint32_t index = inputNamed(variables, adjustment.variable);
        const ValueType type = typeOf(variables[index].initial);
        const bool suits = adjustment.how == Adjustment::How::Set ||
                           (adjustment.how == Adjustment::How::Add ? isNumeric(type) : type == ValueType::Boolean);
        if (!suits || !fits(typeOf(adjustment.value), type) || !isStorable(adjustment.value)) {
            fail(Problem::BadValue, {toText(adjustment.value), std::string(typeNames[type])});
        }
        double& stored = mState.worldValues[index];
        const double value =
            mState.texts->encode(adjustment.value) + (adjustment.how == Adjustment::How::Add ? stored : 0);
        // A sum that is too large leaves the variable as it was.
        const double largest = type == ValueType::Integer ? limits::wholeNumber : std::numeric_limits<double>::max();
        stored = std::abs(value) <= largest ? value : stored;
    }
}

void WorldValues::endPulses(std::span<const Adjustment> adjustments) {
    for (const Adjustment& adjustment : adjustments) {
        if (adjustment.how == Adjustment::How::Pulse) {
            mState.worldValues[inputNamed(mProgram.environment.variables, adjustment.variable)] = 0;
        }
    }
}

void WorldValues::remember(std::span<const double> values) {
    for (const auto& [index, steps] : mProgram.lookBacks) {
        std::vector<double>& kept = mState.earlier[index];
        kept.insert(kept.begin(), values[index]);
        kept.resize(std::min(kept.size(), steps));
    }
}

void WorldValues::followRun() {
    mHasRunChanged = true;
    const std::vector<Variable>& variables = mProgram.environment.variables;
    for (std::size_t index = 0; index < variables.size(); ++index) {
        if (const std::optional<DataColumn>& data = variables[index].data) {
            const std::size_t rows = data->rows->size();
            mState.worldValues[index] =
                (*data->rows)[data->repeats ? mState.step % rows : std::min<std::uint64_t>(mState.step, rows - 1)];
        }
    }
}

double WorldValues::evaluate(const Formula& formula, Evaluator& evaluator) const {
    const std::vector<double>& values = mState.worldValues;
    if (std::ranges::none_of(formula.reads, [&](std::uint32_t index) { return std::isnan(values[index]); })) {
        evaluator.begin(std::nullopt);
        if (const Result<double> value = attempt([&] { return evaluator.evaluate(formula.term); })) {
            return *value;
        }
    }
    if (!formula.isNeeded) {
        return noValue;
    }
    const Variable& variable = mProgram.environment.variables[formula.variable];
    if (mOnNoValue == OnNoValue::Fail) {
        fail(Problem::FormulaFailed, {std::to_string(mState.step), variable.name}, variable.source, variable.id);
    }
    return values[formula.variable];
}

std::size_t WorldValues::propagate() {
    std::vector<double>& values = mState.worldValues;
    const auto hasChanged = [&](std::uint32_t index) { return !isSame(values[index], mSeen[index]); };
    const Input noInput;
    const SeededChance neverAsked(0);
    std::optional<Evaluator> evaluator;
    std::size_t count = 0;
    for (const Formula& formula : mProgram.formulas) {
        if (mIsAllDue || (mHasRunChanged && formula.readsRun) || std::ranges::any_of(formula.reads, hasChanged)) {
            if (!evaluator) {
                evaluator.emplace(mProgram, mState, noInput, neverAsked);
            }
            values[formula.variable] = evaluate(formula, *evaluator);
            ++count;
        }
    }
    std::copy_n(values.begin(), mSeen.size(), mSeen.begin());
    mHasRunChanged = mIsAllDue = false;
    return count;
}

void WorldValues::workOutAll() {
    const std::vector<Variable>& variables = mProgram.environment.variables;
    std::vector<std::uint32_t> pastless;
    for (const auto& [index, steps] : mProgram.lookBacks) {
        if (mState.earlier.try_emplace(index, 1, mState.texts->encode(variables[index].initial)).second) {
            pastless.push_back(index);
        }
    }
    followRun();
    if (!pastless.empty()) {
        const ScopedValue lenient(mOnNoValue, OnNoValue::KeepOldValue);
        mIsAllDue = true;
        propagate();
        // A formula that itself looks back keeps its initial value as its past. Otherwise it would count its first step
        // twice.
        for (const std::uint32_t index : pastless) {
            const auto formula = std::ranges::find(mProgram.formulas, index, &Formula::variable);
            if (formula == mProgram.formulas.end() || !formula->looksBack) {
                mState.earlier[index] = {mState.worldValues[index]};
            }
        }
    }
    mIsAllDue = true;
    propagate();
}

} // namespace mimica
