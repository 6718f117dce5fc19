#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless_application.h"
#include "editor/app/cli/incremental_csv_file.h"
#include "editor/app/cli/progress.h"
#include "editor/app/cli/run_setup.h"
#include "editor/core/workspace/sweep_table.h"

#include <atomic>
#include <exception>

namespace mimica::cli {
namespace {

Value valueOf(const QString& text, ValueType type) {
    std::optional<Value> value = parseValue(text.toStdString(), type);
    if (!value) {
        fail(Problem::BadValue, {text.toStdString(), std::string(typeNames[type])});
    }
    return std::move(*value);
}

Sweep::Axis axisOf(const Setting<std::string>& wish, const std::vector<Variable>& variables) {
    const std::optional<std::uint32_t> index = findVariable(variables, wish.attribute);
    if (!index) {
        fail(Problem::UnknownWorldVariable, {wish.attribute});
    }
    const ValueType type = typeOf(variables[*index].initial);
    const QString text = QString::fromStdString(wish.value);
    if (const QStringList range = text.split(':');
        (isNumeric(type) && range.size() == 3) || (type == ValueType::Integer && range.size() == 2)) {
        const auto number = [&](qsizetype place) {
            return std::get<double>(valueOf(range.value(place, "1"), ValueType::Real));
        };
        return {wish.attribute, orFail(valuesInRange(number(0), number(1), number(2), type))};
    }
    Sweep::Axis axis{wish.attribute};
    for (const QString& word : text.split(',')) {
        axis.values.push_back(valueOf(word, type));
    }
    return axis;
}

std::vector<std::string> measuresOf(const SweepOptions& options, const Program& program) {
    const std::vector<Variable>& variables = program.environment.variables;
    std::vector<std::string> names;
    for (const std::string& wish : options.measures) {
        if (findVariable(variables, wish) || program.classes.find(wish)) {
            names.push_back(wish);
        } else {
            std::ranges::transform(QString::fromStdString(wish).split(','), std::back_inserter(names),
                                   &QString::toStdString);
        }
    }
    for (const Variable& variable : variables) {
        if (options.measures.empty() &&
            std::ranges::count(options.varied, variable.name, &Setting<std::string>::attribute) == 0) {
            names.push_back(variable.name);
        }
    }
    return names;
}

Sweep sweepOf(const RunOptions& run, const SweepOptions& options) {
    const RunSetup setup = prepareRun(run);
    return orFileError(run.file, attempt([&] {
                           Sweep sweep{.program = setup.program,
                                       .scene = setup.scene,
                                       .repeats = options.repeats,
                                       .steps = run.steps.value_or(0),
                                       .seed = static_cast<std::uint64_t>(run.seed),
                                       .measures = measuresOf(options, *setup.program),
                                       .every = options.every,
                                       .stop = options.stop};
                           for (const Setting<std::string>& wish : options.varied) {
                               sweep.axes.push_back(axisOf(wish, setup.program->environment.variables));
                           }
                           orFail(sweep.check());
                           return sweep;
                       }));
}

/// Writes a sweep's rows in the order of their runs. An ordinary file gets each row as soon as it is finished, and is
/// rewritten in order at the end; any other output waits for the earlier rows.
class RowWriter {
public:
    RowWriter(const QString& path, const Sweep& sweep, Sweep::Shard shard)
        : mSweep(sweep), mPath(path), mFile(path), mHeader(csv::record(headerOf(sweep))),
          mIsEager(mFile.isReplaceable()), mNext(shard.first), mStride(shard.count) {
        mFile.append(mHeader);
        mFile.flush();
    }

    void add(const Sweep::Row& row) {
        const std::string& record = mRecords[row.run] = recordsOf(mSweep, row);
        if (mIsEager) {
            mFile.append(record);
        }
        for (; !mIsEager && mRecords.contains(mNext); mNext += mStride) {
            mFile.append(mRecords.extract(mNext).mapped());
        }
        mFile.flush();
    }

    void finish() {
        if (mIsEager) {
            std::string all = mHeader;
            std::ranges::for_each(mRecords, [&](const auto& entry) { all += entry.second; });
            writeOutput(csv::fileOf(all), mPath);
        }
    }

private:
    const Sweep& mSweep;
    QString mPath;
    IncrementalCsvFile mFile;
    std::string mHeader;
    bool mIsEager;
    std::uint64_t mNext;
    std::uint64_t mStride;
    std::map<std::uint64_t, std::string> mRecords;
};

} // namespace

int sweepFile(const RunOptions& run, const SweepOptions& options) {
    const HeadlessApplication headless;
    const Sweep sweep = sweepOf(run, options);
    RowWriter writer(options.output, sweep, options.shard);
    std::map<std::uint64_t, Diagnostic> failures;
    std::exception_ptr stop;
    std::atomic<bool> isStopped = false;
    {
        Progress progress(errorTerminal(), sweep.sizeOf(options.shard), Progress::Clock::now(), "Run");
        std::uint64_t done = 0;
        const auto take = [&](const Sweep::Row& row) {
            try {
                writer.add(row);
            } catch (const CommandError&) {
                stop = std::current_exception();
                isStopped = true;
            }
            if (row.failure) {
                failures.emplace(row.run, *row.failure);
            }
            progress.reach(++done, Progress::Clock::now());
        };
        sweep.perform(options.shard, run.stepping.threads, take, [&] { return isStopped.load(); }).finish();
    }
    if (stop) {
        std::rethrow_exception(stop);
    }
    writer.finish();
    if (!failures.empty()) {
        const auto& [first, cause] = *failures.begin();
        throw CommandError(describe(cause, run.file) +
                           QString(" That was run %1; runs that failed: %2.")
                               .arg(QString::number(first), QString::number(failures.size())));
    }
    return status::done;
}

} // namespace mimica::cli
