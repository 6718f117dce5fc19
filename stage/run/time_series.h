#pragma once

#include "interpreter/compile/program.h"

#include <deque>
#include <map>

namespace mimica {

/// The value of each world variable and the population of each class, step by step, for charts.
class TimeSeries {
public:
    /// The oldest steps are dropped when the series holds more numbers than this.
    static constexpr std::size_t mostNumbers = std::size_t{2} << 20U;

    /// Appends one state's row to `rows`.
    static void sample(const Program& program, const State& state, std::vector<double>& rows);

    /// Stores the rows of consecutive steps that end at step `last`. They replace all rows from their first step on.
    void record(const Program& program, std::uint64_t last, std::span<const double> rows);
    /// Stores the row of one state, and drops any later rows.
    void record(const Program& program, const State& state);

    [[nodiscard]] std::uint64_t first() const { return mFirst; }
    [[nodiscard]] std::size_t size() const { return mSize; }
    /// The numbers of a variable or class from step first() on, with NaN where it had no value. Empty for an unknown
    /// id.
    [[nodiscard]] const std::deque<double>& of(Id subject) const;

private:
    std::uint64_t mFirst = 0;
    std::size_t mSize = 0;
    std::map<Id, std::deque<double>> mColumns;
};

} // namespace mimica
