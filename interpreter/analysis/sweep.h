#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/support/task.h"

#include <functional>

namespace mimica {

/// The values from `from` up or down to `to`, rounded as a person would write them: 0.55, not 0.5500000000000001. A
/// Boolean always gives false and true.
[[nodiscard]] Result<std::vector<Value>> valuesInRange(double from, double to, double step, ValueType type);

/// A parameter sweep: `repeats` runs of one program for each combination of some starting values.
struct Sweep {
    struct Axis {
        std::string variable;
        std::vector<Value> values;
    };

    /// The value of each measure, or std::nullopt if a formula has no value or the run failed.
    using Measures = std::vector<std::optional<Value>>;

    /// Ends a run as soon as a world variable, or the count of a class, compares so with a number.
    struct Stop {
        std::string measure;
        Until relation = Until::AtLeast;
        double number = 0;
    };

    /// The result of one run. `mimica run` reproduces it from the same seed, settings and number of steps.
    struct Row {
        /// The number of the run, counted from 1.
        std::uint64_t run = 0;
        std::uint64_t seed = 0;
        /// The value of each axis in this run.
        std::vector<Value> varied;
        /// The steps taken. They are fewer than were asked for if the run ended or failed.
        std::uint64_t steps = 0;
        /// The measures at the end.
        Measures measures;
        std::optional<Diagnostic> failure;
        /// The measures before the end: at the start, and then after each Sweep::every steps.
        std::vector<Measures> earlier;
    };

    /// A share of the runs: every `count`th run, starting with run number `first`.
    struct Shard {
        std::uint64_t first = 1;
        std::uint64_t count = 1;
    };

    ProgramPtr program;
    std::size_t scene = 0;
    /// The starting values that all runs share.
    std::vector<Adjustment> settings;
    /// The variables to vary. The first axis changes most slowly, and the repeats of a combination are consecutive.
    std::vector<Axis> axes;
    std::uint64_t repeats = 1;
    std::uint64_t steps = 0;
    /// The seed of the first run. Each later run has the next seed.
    std::uint64_t seed = 1;
    /// The names of the world variables to report, or of classes, whose agents are counted with their subclasses.
    std::vector<std::string> measures;
    /// The steps between measurements. With 0, a run is measured only at its end.
    std::uint64_t every = 0;
    std::optional<Stop> stop;

    /// Refuses unknown names, values of the wrong type and too many runs or measurements.
    /// The functions below require that it passes.
    [[nodiscard]] Result<void> check() const;

    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] std::uint64_t sizeOf(Shard shard) const;
    /// The starting values of a run.
    [[nodiscard]] std::vector<Adjustment> settingsOf(std::uint64_t run) const;

    /// Performs a shard's runs on up to `threads` threads, where 0 means one for each core. `finished` is called for
    /// one row at a time, from any thread and in any order. A cancelled run gives no row.
    Task<> perform(Shard shard, unsigned threads, std::function<void(Row)> finished,
                   std::function<bool()> isCancelled) const;
};

} // namespace mimica
