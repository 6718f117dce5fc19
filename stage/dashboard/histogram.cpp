#include "stage/dashboard/histogram.h"

#include "asmobj/model/value.h"
#include "stage/dashboard/plot.h"

#include <algorithm>
#include <cmath>

namespace mimica {

Histogram Histogram::of(std::span<const double> numbers, std::optional<std::pair<double, double>> span,
                        std::optional<double> width) {
    constexpr double mostBars = 24;
    constexpr double farthest = 1e100;
    if (numbers.empty()) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(numbers);
    const double least = std::clamp(std::min(lowest, span ? span->first : lowest), -farthest, farthest);
    const double most = std::clamp(std::max(highest, span ? span->second * (1 - 1e-6) : highest), -farthest, farthest);
    const bool areWhole = std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
    const double finest = std::max({areWhole ? 1 : 0.0, std::max(-least, most) * 1e-9, 1 / farthest});
    Histogram made{.width = width.value_or(roundStep(std::max(least == most ? 1 : (most - least) / mostBars, finest)))};
    // The 1e-9 puts a number such as 0.3 into the bin that starts at 0.3, despite floating-point rounding.
    const auto barOf = [&](double number) { return std::floor(std::clamp(number, least, most) / made.width + 1e-9); };
    made.low = barOf(least) * made.width;
    made.counts.resize(static_cast<std::size_t>(barOf(most) - barOf(least)) + 1);
    const double first = barOf(least);
    for (const double number : numbers) {
        ++made.counts[static_cast<std::size_t>(barOf(number) - first)];
    }
    return made;
}

double Histogram::edge(std::size_t index) const {
    return withoutRoundingNoise(low + width * static_cast<double>(index),
                                std::abs(low) + width * static_cast<double>(counts.size()));
}

QList<QPointF> Histogram::outline() const {
    QList<QPointF> points;
    for (std::size_t bar = 0; bar < counts.size(); ++bar) {
        points << QPointF(edge(bar), 0) << QPointF(edge(bar), counts[bar]) << QPointF(edge(bar + 1), counts[bar])
               << QPointF(edge(bar + 1), 0);
    }
    return points;
}

} // namespace mimica
