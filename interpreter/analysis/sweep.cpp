#include "interpreter/analysis/sweep.h"

#include "asmobj/support/limits.h"
#include "interpreter/builtins/summaries.h"
#include "interpreter/evaluate/world_values.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "interpreter/support/parallel_for.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

namespace mimica {
namespace {

std::optional<Value> measure(const Program& program, const State& state, const std::string& name) {
    if (const auto variable = findVariable(program.environment.variables, name)) {
        return worldValue(program, state, *variable);
    }
    return static_cast<std::int64_t>(populationOf(program.classes, state, program.classes.find(name).value()));
}

Sweep::Measures measuresOf(const Sweep& sweep, const State& state) {
    Sweep::Measures values;
    for (const std::string& name : sweep.measures) {
        values.push_back(measure(*sweep.program, state, name));
    }
    return values;
}

bool stopsAt(const Sweep& sweep, const State& state) {
    if (!sweep.stop) {
        return false;
    }
    const auto& [name, relation, number] = *sweep.stop;
    const auto variable = findVariable(sweep.program->environment.variables, name);
    const double value =
        variable ? state.worldValues[*variable] : state.texts->encode(measure(*sweep.program, state, name).value());
    return (relation == Until::AtMost || value >= number) && (relation == Until::AtLeast || value <= number);
}

/// Takes the steps of a run, and fills in its row as far as it gets. Throws Failure.
Task<> play(const Sweep& sweep, const std::vector<Adjustment>& settings, const StepOptions& options, Sweep::Row& row) {
    const Program& program = *sweep.program;
    const SeededChance chance(row.seed);
    const Input none;
    State state = orFail(start(program, chance, sweep.scene, settings));
    for (; row.steps < sweep.steps && state.outcome == Outcome::Running && !stopsAt(sweep, state) &&
           !options.isCancelled();
         ++row.steps) {
        if (sweep.every > 0 && row.steps % sweep.every == 0) {
            row.earlier.push_back(measuresOf(sweep, state));
        }
        orFail(step(program, state, none, chance, options));
        co_await Pause();
    }
    row.measures = measuresOf(sweep, state);
}

Task<Sweep::Row> take(const Sweep& sweep, std::uint64_t run, const StepOptions& options) {
    const std::vector<Adjustment> settings = sweep.settingsOf(run);
    Sweep::Row row{.run = run, .seed = sweep.seed + run - 1};
    for (const Adjustment& setting : std::span(settings).last(sweep.axes.size())) {
        row.varied.push_back(setting.value);
    }
    Task<Result<void>> played = attemptTask(play(sweep, settings, options, row));
    const Result<void> result = co_await played;
    row.measures.resize(sweep.measures.size());
    row.failure = result ? std::nullopt : std::optional(result.error());
    co_return row;
}

} // namespace

Result<std::vector<Value>> valuesInRange(double from, double to, double step, ValueType type) {
    if (type == ValueType::Boolean) {
        return std::vector<Value>{false, true};
    }
    // The slack lets 0.1 + 0.1 + 0.1 reach 0.3.
    const double steps = std::floor((to - from) / step + 1e-9);
    if (step == 0 || !(steps >= 0)) {
        return refusal(Problem::BadRange, {toText(from), toText(to), toText(step)});
    }
    if (steps >= limits::sweepRuns) {
        return refusal(Problem::TooManyRuns, {std::to_string(limits::sweepRuns)});
    }
    std::vector<Value> values;
    for (int index = 0; index <= steps; ++index) {
        const double number = withoutRoundingNoise(from + index * step, std::max(std::abs(from), std::abs(to)));
        std::optional<Value> value = isNumeric(type) ? parseValue(toText(number), type) : std::nullopt;
        if (!value) {
            return refusal(Problem::BadValue, {toText(number), std::string(typeNames[type])});
        }
        values.push_back(std::move(*value));
    }
    return values;
}

Result<void> Sweep::check() const {
    return attempt([this] {
        const std::vector<Variable>& variables = program->environment.variables;
        State scratch{.worldValues = std::vector<double>(variables.size()), .texts = std::make_shared<TextPool>()};
        WorldValues values(*program, scratch);
        values.adjust(settings);
        auto runs = static_cast<double>(repeats);
        for (const Axis& axis : axes) {
            if (std::ranges::count(axes, axis.variable, &Axis::variable) > 1) {
                fail(Problem::DuplicateName, {axis.variable});
            }
            for (const Value& value : axis.values) {
                values.adjust(std::array{Adjustment{axis.variable, value}});
            }
            runs *= static_cast<double>(axis.values.size());
        }
        if (runs > limits::sweepRuns) {
            fail(Problem::TooManyRuns, {std::to_string(limits::sweepRuns)});
        }
        if (every > 0 &&
            runs * std::ceil(static_cast<double>(steps) / static_cast<double>(every) + 1) > limits::sweepRuns) {
            fail(Problem::TooManyMeasurements, {std::to_string(limits::sweepRuns)});
        }
        std::vector<std::string> names = measures;
        if (stop) {
            names.push_back(stop->measure);
            if (const auto index = findVariable(variables, stop->measure);
                index && typeOf(variables[*index].initial) == ValueType::String) {
                fail(Problem::WrongType, {"Real", "String"});
            }
        }
        for (const std::string& name : names) {
            if (!findVariable(variables, name) && !program->classes.find(name)) {
                fail(Problem::UnknownMeasure, {name});
            }
        }
    });
}

std::uint64_t Sweep::size() const {
    std::uint64_t runs = repeats;
    std::ranges::for_each(axes, [&](const Axis& axis) { runs *= axis.values.size(); });
    return runs;
}

std::uint64_t Sweep::sizeOf(Shard shard) const {
    return shard.first > size() ? 0 : (size() - shard.first) / shard.count + 1;
}

std::vector<Adjustment> Sweep::settingsOf(std::uint64_t run) const {
    std::vector<Adjustment> all = settings;
    std::uint64_t stride = size();
    for (const Axis& axis : axes) {
        stride /= axis.values.size();
        all.push_back({axis.variable, axis.values[(run - 1) / stride % axis.values.size()]});
    }
    return all;
}

Task<> Sweep::perform(Shard shard, unsigned threads, std::function<void(Row)> finished,
                      std::function<bool()> isCancelled) const {
    const StepOptions options{.threads = 1, .isCancelled = isCancelled};
    const std::uint64_t runs = sizeOf(shard);
    std::atomic<std::uint64_t> next = 0;
    std::mutex mutex;
    // Each worker takes the next run, so that rows come nearly in order.
    const auto work = [&]() -> Task<> {
        for (std::uint64_t index = next++; index < runs && !isCancelled(); index = next++) {
            Row row = co_await take(*this, shard.first + index * shard.count, options);
            if (!isCancelled()) {
                const std::scoped_lock lock(mutex);
                finished(std::move(row));
            }
            co_await Pause();
        }
    };
    std::vector<Task<>> workers;
    while (workers.size() < threadsFor(threads)) {
        workers.push_back(work());
    }
    Task<> all = finishAll(std::move(workers), threads);
    co_await all;
}

} // namespace mimica
