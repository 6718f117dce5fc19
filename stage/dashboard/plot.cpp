#include "stage/dashboard/plot.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mimica {
namespace {

constexpr double farthest = 1e100;

struct PlotSpan {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

PlotScale scaleOf(PlotSpan span, int mostSteps, double finestStep) {
    if (!(span.low <= span.high)) {
        span = {0, 1};
    }
    const double size = std::max(std::abs(span.low), std::abs(span.high));
    const double extent =
        span.high - span.low > size * 1e-9 + 1 / farthest ? span.high - span.low : std::max(size, 1.0);
    const double step = std::max(roundStep(extent / mostSteps), finestStep);
    const double first = std::floor(span.low / step + 1e-6);
    const double last = std::max(std::ceil(span.high / step - 1e-6), first + (finestStep > 0 ? 4 : 1));
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-6)));
    return {first * step, last * step, static_cast<int>(last - first),
            size >= 1e9 || decimals > 6 ? QString("%.3g") : QString("%.%1f").arg(decimals)};
}

} // namespace

std::pair<PlotScale, PlotScale> fitScales(Plot& plot, int stepsAcross, int stepsUp) {
    PlotSpan across;
    PlotSpan up;
    for (Plot::Line& line : plot.lines) {
        for (QList<QPointF>* points : {&line.points, &line.floor}) {
            for (QPointF& point : *points) {
                point = {std::clamp(point.x(), -farthest, farthest), std::clamp(point.y(), -farthest, farthest)};
                across.add(point.x());
                up.add(point.y());
            }
        }
    }
    if (plot.yIncludesZero) {
        up.add(0);
    }
    return {scaleOf(across, stepsAcross, plot.isXWhole ? 1 : 0), scaleOf(up, stepsUp, 0)};
}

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
