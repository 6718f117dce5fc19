#include "stage/dashboard/chart_data.h"

#include "interpreter/builtins/summaries.h"
#include "stage/render/sprite.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace mimica {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Returns the average colour of a class's picture, with its vivid parts counting most. The colour is invalid if the
/// class has no picture.
QColor colourOf(const Program& program, std::uint32_t type) {
    const std::vector<Picture>& pictures = program.environment.pictures;
    const auto picture = std::ranges::find(
        pictures, program.environment.classes[program.classes[type].looksLike].picture, &Picture::name);
    if (picture == pictures.end()) {
        return {};
    }
    const QImage bitmap = bitmapOf({&*picture, 0, {16, 16}}, 1);
    std::array<float, 4> sums{0, 0, 0, 1e-6F};
    for (int pixel = 0; pixel < bitmap.width() * bitmap.height(); ++pixel) {
        const QColor colour = bitmap.pixelColor(pixel % bitmap.width(), pixel / bitmap.width());
        const float weight = colour.alphaF() * std::pow(0.1F + colour.saturationF() * colour.valueF(), 3.0F);
        sums = {sums[0] + weight * colour.redF(), sums[1] + weight * colour.greenF(), sums[2] + weight * colour.blueF(),
                sums[3] + weight};
    }
    return QColor::fromRgbF(sums[0] / sums[3], sums[1] / sums[3], sums[2] / sums[3]);
}

/// Compares two colours mostly by hue, so that a pale green is nearer to a dark green than to grey.
double distanceOf(const QColor& one, const QColor& other) {
    const auto onWheel = [](const QColor& colour) {
        return std::polar(std::min(1.0, 1.5 * colour.saturationF()), 2 * std::numbers::pi * colour.hueF());
    };
    return std::abs(onWheel(one) - onWheel(other));
}

} // namespace

double ChartData::RunSeries::at(Id subject, std::size_t row) const {
    const std::deque<double>& column = timeSeries->of(subject);
    return row < std::min(rows, column.size()) ? column[row] : noValue;
}

std::vector<ChartData::RunSeries> ChartData::allSeries() const {
    std::vector<RunSeries> all;
    for (const TimeSeries& timeSeries : mCharts.earlier) {
        all.insert(all.begin(), {&timeSeries, timeSeries.size(), false});
    }
    const TimeSeries& timeSeries = mCharts.present;
    const std::uint64_t end = std::max(mState.step + 1, timeSeries.first());
    all.push_back({&timeSeries, std::min<std::size_t>(timeSeries.size(), end - timeSeries.first()), true});
    return all;
}

std::vector<QColor> ChartData::colours() const {
    std::vector<QColor> free = plotColours();
    std::vector<QColor> chosen;
    for (std::size_t place = 0; place < mGadget.subjects.size(); ++place) {
        const std::optional<std::uint32_t> type = subject(place).type();
        const QColor own = type ? colourOf(mProgram, *type) : QColor();
        const auto nearest = std::ranges::min_element(
            free, {}, [&](const QColor& colour) { return own.isValid() ? distanceOf(colour, own) : 0; });
        chosen.push_back(*nearest);
        free.erase(nearest);
    }
    return chosen;
}

Plot ChartData::plot() const {
    if (mGadget.subjects.size() < (mGadget.kind == Gadget::Kind::XyPlot ? 2 : 1)) {
        return {};
    }
    return mGadget.kind == Gadget::Kind::StripChart ? stripChart()
           : mGadget.kind == Gadget::Kind::XyPlot   ? xyPlot()
                                                    : histogram();
}

Plot ChartData::stripChart() const {
    const std::size_t count = mGadget.subjects.size();
    bool areAllClasses = true;
    for (std::size_t place = 0; place < count; ++place) {
        areAllClasses = areAllClasses && subject(place).type();
    }
    Plot made{.isXWhole = true,
              .xTitle = tr("step"),
              .yTitle = areAllClasses ? tr("how many")
                        : count == 1  ? subject(0).name()
                                      : tr("value")};
    const std::vector<QColor> inks = colours();
    for (const RunSeries& series : allSeries()) {
        for (std::size_t place = 0; place < count; ++place) {
            const std::deque<double>& column = series.timeSeries->of(mGadget.subjects[place]);
            made.lines.push_back(
                {series.isCurrentRun ? Plot::Style::Curve : Plot::Style::FaintCurve, inks[place], subject(place).name(),
                 downsampled(static_cast<double>(series.timeSeries->first()), std::min(series.rows, column.size()),
                             [&](std::size_t row) { return column[row]; })});
        }
    }
    return made;
}

Plot ChartData::xyPlot() const {
    constexpr std::size_t mostPoints = 1500;
    Plot made{.yIncludesZero = false, .xTitle = subject(0).caption(), .yTitle = subject(1).caption()};
    for (const RunSeries& series : allSeries()) {
        Plot::Line line{series.isCurrentRun ? Plot::Style::Curve : Plot::Style::FaintCurve, plotColours().front()};
        const std::size_t stride = series.rows / mostPoints + 1;
        // The stride is counted from the last row, so that the line always reaches the current step.
        for (std::size_t row = (series.rows + stride - 1) % stride; row < series.rows; row += stride) {
            const QPointF point(series.at(mGadget.subjects[0], row), series.at(mGadget.subjects[1], row));
            if (!std::isnan(point.x() + point.y())) {
                line.points << point;
            }
        }
        made.lines.push_back(std::move(line));
    }
    return made;
}

Histogram ChartData::histogramOf(const RunSeries& series) const {
    const State& state = mState;
    const std::optional<std::uint32_t> type = subject(0).type();
    if (!type) {
        std::vector<double> numbers;
        for (std::size_t row = 0; row < series.rows; ++row) {
            numbers.push_back(series.at(mGadget.subjects[0], row));
        }
        std::erase_if(numbers, [](double number) { return std::isnan(number); });
        return Histogram::of(numbers);
    }
    if (!series.isCurrentRun || state.tables.empty()) {
        return {};
    }
    const std::uint32_t index = subject(0).slotOf(mGadget.trait);
    const std::vector<double> numbers = valuesOf(mProgram.classes, state, *type, index);
    if (index == slot::rotation) {
        return Histogram::of(numbers, {{0, 360}}, 30);
    }
    const Point size = state.space.bounds().size();
    return index >= slot::firstOwn ? Histogram::of(numbers)
                                   : Histogram::of(numbers, {{0, index == slot::posX ? size.x : size.y}});
}

Plot ChartData::histogram() const {
    const Quantity first = subject(0);
    Plot made{.xTitle = first.type() ? first.nameOf(mGadget.trait) : first.name(),
              .yTitle = first.type() ? tr("how many") : tr("steps")};
    const QColor ink = colours().front();
    for (const RunSeries& series : allSeries()) {
        const QList<QPointF> outline = histogramOf(series).outline();
        if (series.isCurrentRun) {
            made.lines.push_back({Plot::Style::Bars, ink, first.name(), outline,
                                  outline.isEmpty() ? outline : QList{outline.front(), outline.back()}});
        } else if (!outline.isEmpty()) {
            made.lines.push_back({Plot::Style::FaintCurve, ink, first.name(), outline});
        }
    }
    return made;
}

PlotTable ChartData::table() const {
    std::vector<RunSeries> runs = allSeries();
    std::ranges::reverse(runs);
    if (mGadget.kind == Gadget::Kind::Histogram && !mGadget.subjects.empty()) {
        const Histogram bars = histogramOf(runs.front());
        PlotTable made{{tr("from"), tr("below"), histogram().yTitle}};
        for (std::size_t bar = 0; bar < bars.counts.size(); ++bar) {
            made.rows.push_back({bars.edge(bar), bars.edge(bar + 1), bars.counts[bar]});
        }
        return made;
    }
    PlotTable made{{tr("step")}};
    std::set<std::uint64_t> steps;
    for (std::size_t ago = 0; ago < runs.size(); ++ago) {
        for (std::size_t place = 0; place < mGadget.subjects.size(); ++place) {
            made.header << (ago == 0 ? subject(place).name()
                                     : tr("%1 (earlier run %2)").arg(subject(place).name(), QString::number(ago)));
        }
        for (std::size_t row = 0; row < runs[ago].rows; ++row) {
            steps.insert(steps.end(), runs[ago].timeSeries->first() + row);
        }
    }
    for (const std::uint64_t step : steps) {
        std::vector<double>& row = made.rows.emplace_back(1, static_cast<double>(step));
        for (const RunSeries& run : runs) {
            for (const Id id : mGadget.subjects) {
                row.push_back(step < run.timeSeries->first() ? noValue : run.at(id, step - run.timeSeries->first()));
            }
        }
    }
    return made;
}

} // namespace mimica
