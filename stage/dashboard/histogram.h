#pragma once

#include <QList>
#include <QPointF>

#include <optional>
#include <span>
#include <vector>

namespace mimica {

/// Counts numbers in bins of equal width with round edges. A bin includes its lower edge and excludes its upper edge.
struct Histogram {
    double low = 0;
    double width = 1;
    std::vector<double> counts;

    /// The bins cover all the numbers, and at least `span` without its upper end. Unless `width` is given, a round bin
    /// width is chosen.
    [[nodiscard]] static Histogram of(std::span<const double> numbers,
                                      std::optional<std::pair<double, double>> span = {},
                                      std::optional<double> width = {});

    [[nodiscard]] double edge(std::size_t index) const;
    /// Returns the four corners of each bar, from left to right.
    [[nodiscard]] QList<QPointF> outline() const;
};

} // namespace mimica
