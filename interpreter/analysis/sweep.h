#pragma once

#include "interpreter/compile/program.h"

#include <functional>

namespace mimica {

/// The values from `from` up or down to `to`, as a person would write them: 0.55, not 0.5500000000000001.
/// A Boolean takes both of its own.
[[nodiscard]] Result<std::vector<Value>> valuesInRange(double from, double to, double step, ValueType type);

/// Runs of one program, so many for each combination of some starting values.
struct Sweep {
    struct Axis {
        std::string variable;
        std::vector<Value> values;
    };

    /// One run. `mimica run` with its seed, settings and steps takes the same.
    struct Row {
        /// From 1.
        std::uint64_t run = 0;
        std::uint64_t seed = 0;
        /// One for each axis.
        std::vector<Value> varied;
        /// Fewer than were asked for, where the run ended or failed.
        std::uint64_t steps = 0;
        /// None where a formula has no value, or the run failed.
        std::vector<std::optional<Value>> measures;
        std::optional<Diagnostic> failure;
    };

    /// Every `count`th run, from run number `first`.
    struct Shard {
        std::uint64_t first = 1;
        std::uint64_t count = 1;
    };

    ProgramPtr program;
    std::size_t scene = 0;
    /// For every run.
    std::vector<Adjustment> settings;
    /// The first changes most slowly, and repeats follow each other.
    std::vector<Axis> axes;
    std::uint64_t repeats = 1;
    std::uint64_t steps = 0;
    /// That of the first run. Each further run has the next.
    std::uint64_t seed = 1;
    /// World variables, or else classes, which are counted with their subclasses.
    std::vector<std::string> measures;

    /// Refuses unknown names, values of the wrong type and too many runs. All below need it to have passed.
    [[nodiscard]] Result<void> check() const;

    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] std::uint64_t sizeOf(Shard shard) const;
    /// The starting values of a run.
    [[nodiscard]] std::vector<Adjustment> settingsOf(std::uint64_t run) const;

    /// Takes the runs on up to `threads` threads, 0 meaning one for each core. `finished` is called for one row at a
    /// time, from any of them and in any order. A run that is cancelled gives no row.
    void perform(Shard shard, unsigned threads, const std::function<void(Row)>& finished,
                 const std::function<bool()>& isCancelled) const;
};

} // namespace mimica
