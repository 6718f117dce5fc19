#include "stage/dashboard/plot.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mimica {

const std::vector<QColor>& plotColours() {
    static const std::vector<QColor> colours{0x7b5ff0, 0xe8890c, 0x1f9d55, 0xe0434b,
                                             0x2a8fdc, 0x9c6b3f, 0xd659b0, 0x7d8499};
    return colours;
}

double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least * (1 - 1e-9)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

QList<QPointF> downsampled(double firstX, std::size_t count, const std::function<double(std::size_t)>& y) {
    constexpr std::size_t mostBuckets = 300;
    const std::size_t width = count / mostBuckets + 1;
    QList<QPointF> points;
    for (std::size_t first = 0; first < count; first += width) {
        std::optional<std::pair<QPointF, QPointF>> extremes;
        for (std::size_t index = first; index < std::min(first + width, count); ++index) {
            if (const QPointF point(firstX + static_cast<double>(index), y(index)); !std::isnan(point.y())) {
                const auto [low, high] = extremes.value_or(std::pair(point, point));
                extremes = {point.y() < low.y() ? point : low, point.y() >= high.y() ? point : high};
            }
        }
        if (extremes) {
            const auto [left, right] = std::ranges::minmax(extremes->first, extremes->second, {}, &QPointF::x);
            points << left;
            if (left.x() != right.x()) {
                points << right;
            }
        }
    }
    return points;
}

} // namespace mimica
