#pragma once

#include "interpreter/compile/program.h"

#include <deque>
#include <map>

namespace mimica {

/// The history of a run's variables and head counts, a number for each step, by id. It only reads the run.
class TimeSeries {
public:
    /// The oldest steps go when it holds more numbers than this.
    static constexpr std::size_t mostNumbers = std::size_t{2} << 20U;

    /// Appends one state's row to `rows`.
    static void sample(const Program& program, const State& state, std::vector<double>& rows);

    /// Takes the rows of some steps up to `last`, in place of all that it has from the first of them on.
    void record(const Program& program, std::uint64_t last, std::span<const double> rows);
    /// The same for one state.
    void record(const Program& program, const State& state);

    [[nodiscard]] std::uint64_t first() const { return mFirst; }
    [[nodiscard]] std::size_t size() const { return mSize; }
    /// From first() on, and not a number where there was no value. Empty for an id that it has never seen.
    [[nodiscard]] const std::deque<double>& of(Id subject) const;

private:
    std::uint64_t mFirst = 0;
    std::size_t mSize = 0;
    std::map<Id, std::deque<double>> mColumns;
};

} // namespace mimica
