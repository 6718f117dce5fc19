#pragma once

#include <QList>
#include <QPointF>

#include <optional>
#include <span>
#include <vector>

namespace mimica {

/// How many numbers lie in each of some equal, round ranges. A range holds its lower end and not its upper one.
struct Histogram {
    double low = 0;
    double width = 1;
    std::vector<double> counts;

    /// The ranges reach over `span` at least, upper end excluded.
    [[nodiscard]] static Histogram of(std::span<const double> numbers,
                                      std::optional<std::pair<double, double>> span = {},
                                      std::optional<double> width = {});

    [[nodiscard]] double edge(std::size_t index) const;
    /// Round each bar, from the left.
    [[nodiscard]] QList<QPointF> outline() const;
};

} // namespace mimica
