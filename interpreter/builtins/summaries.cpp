#include "interpreter/builtins/summaries.h"

#include "asmobj/support/decimals.h"
#include "asmobj/support/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mimica {
namespace {

using Passing = ExternalParameter::Passing;

/// The result of a summary of no agents. The evaluator turns it into an error.
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

std::vector<double> valuesOf(const ExternalCall& call) {
    return valuesOf(call.classes, call.state, call.index(0), call.index(1));
}

/// Adds values from the lowest up, so that the result does not depend on the order of a table's rows.
double sumOf(std::vector<double> values) {
    // Small multiples of 1/1024 add up exactly in any order, and need no sort. Positions, angles and most attributes
    // are such values.
    const auto isExact = [](double value) {
        return std::abs(value) * 1024 * limits::agents <= limits::wholeNumber &&
               std::floor(value * 1024) == value * 1024;
    };
    if (!std::ranges::all_of(values, isExact)) {
        std::ranges::sort(values);
    }
    return std::accumulate(values.begin(), values.end(), 0.0, decimalSum);
}

double earlier(const ExternalCall& call) {
    const std::vector<double>& kept = call.state.earlier.at(call.index(0));
    return kept[static_cast<std::size_t>(std::clamp(call.number(1), 1.0, static_cast<double>(kept.size()))) - 1];
}

} // namespace

std::size_t populationOf(const ClassTable& classes, const State& state, std::uint32_t type) {
    std::size_t count = 0;
    for (const std::uint32_t member : classes[type].family) {
        count += state.tables[member].size();
    }
    return count;
}

std::vector<double> valuesOf(const ClassTable& classes, const State& state, std::uint32_t type, std::uint32_t slot) {
    std::vector<double> values;
    values.reserve(populationOf(classes, state, type));
    for (const std::uint32_t member : classes[type].family) {
        const std::span<const double> column = state.tables[member].column(slot);
        values.insert(values.end(), column.begin(), column.end());
    }
    return values;
}

void addSummaries(Externals& externals) {
    using enum ValueType;
    using Call = const ExternalCall&;
    const ExternalParameter type{"class", String, Passing::ClassName};
    const ExternalParameter attribute{"attribute", String, Passing::AttributeName};
    const auto add = [&](std::string name, double (*summary)(std::vector<double>)) {
        externals.add({std::move(name), Real, {type, attribute}, Reads{Fact::Rotation}, false, true},
                      [summary](Call call) { return summary(valuesOf(call)); });
    };
    externals.add({"AgentCount", Integer, {type}, Reads{}, false, true}, [](Call call) {
        return static_cast<std::int64_t>(populationOf(call.classes, call.state, call.index(0)));
    });
    add("AgentSum", sumOf);
    add("AgentMean", [](std::vector<double> values) {
        const auto count = static_cast<double>(values.size());
        return values.empty() ? noValue : asDecimal(sumOf(std::move(values)) / count);
    });
    const auto extreme = [](bool isHighest) {
        return [isHighest](Call call) {
            const std::vector<double> values = valuesOf(call);
            return values.empty() ? noValue : isHighest ? std::ranges::max(values) : std::ranges::min(values);
        };
    };
    externals.add({"AgentMin", Real, {type, attribute}, Reads{Fact::Rotation}, false, true}, extreme(false));
    externals.add({"AgentMax", Real, {type, attribute}, Reads{Fact::Rotation}, false, true}, extreme(true));
    externals.add({"Earlier",
                   Real,
                   {{"variable", String, Passing::WorldVariableName}, {"steps", Real}},
                   Reads{Fact::EarlierValue},
                   false,
                   true},
                  earlier);
}

} // namespace mimica
