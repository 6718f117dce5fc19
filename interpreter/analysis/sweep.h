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

    /// The result of one run. `mimica run` reproduces it from the same seed, settings and number of steps.
    struct Row {
        /// The number of the run, counted from 1.
        std::uint64_t run = 0;
        std::uint64_t seed = 0;
        /// The value of each axis in this run.
        std::vector<Value> varied;
        /// The steps taken. They are fewer than were asked for if the run ended or failed.
        std::uint64_t steps = 0;
        /// The value of each measure at the end, or std::nullopt if a formula has no value or the run failed.
        std::vector<std::optional<Value>> measures;
        std::optional<Diagnostic> failure;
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

    /// Refuses unknown names, values of the wrong type and too many runs. The functions below require that it passes.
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
