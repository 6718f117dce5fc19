#include "stage/run/time_series.h"

#include "interpreter/builtins/summaries.h"

#include <algorithm>

namespace mimica {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

} // namespace

void TimeSeries::sample(const Program& program, const State& state, std::vector<double>& rows) {
    const std::vector<Variable>& variables = program.environment.variables;
    for (std::size_t index = 0; index < variables.size(); ++index) {
        rows.push_back(typeOf(variables[index].initial) == ValueType::String ? noValue : state.worldValues[index]);
    }
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        rows.push_back(static_cast<double>(populationOf(program.classes, state, type)));
    }
}

void TimeSeries::record(const Program& program, const State& state) {
    std::vector<double> row;
    sample(program, state, row);
    record(program, state.step, row);
}

void TimeSeries::record(const Program& program, std::uint64_t last, std::span<const double> rows) {
    const std::vector<Variable>& variables = program.environment.variables;
    const std::size_t width = variables.size() + program.classes.size();
    const std::size_t added = rows.size() / width;
    const std::uint64_t from = last + 1 - added;
    if (from < mFirst || from > mFirst + mSize) {
        *this = {};
        mFirst = from;
    }
    const std::size_t kept = from - mFirst;
    mSize = kept + added;
    for (auto& [subject, column] : mColumns) {
        column.resize(kept, noValue);
    }
    for (std::size_t place = 0; place < width; ++place) {
        const Id subject = place < variables.size()
                               ? variables[place].id
                               : program.classes[static_cast<std::uint32_t>(place - variables.size())].id;
        if (subject != Id::None) {
            std::deque<double>& column = mColumns[subject];
            column.resize(kept, noValue);
            for (std::size_t row = 0; row < added; ++row) {
                column.push_back(rows[row * width + place]);
            }
        }
    }
    const std::size_t excess = mSize - std::min(mSize, mostNumbers / std::max(width, mColumns.size()));
    for (auto& [subject, column] : mColumns) {
        column.resize(mSize, noValue);
        column.erase(column.begin(), column.begin() + static_cast<std::ptrdiff_t>(excess));
    }
    mFirst += excess;
    mSize -= excess;
}

const std::deque<double>& TimeSeries::of(Id subject) const {
    static const std::deque<double> none;
    const auto found = mColumns.find(subject);
    return found == mColumns.end() ? none : found->second;
}

} // namespace mimica
