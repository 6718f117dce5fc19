#include "editor/core/workspace/sweep_results.h"

#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/workspace/sweep_table.h"
#include "stage/render/value_text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mimica {
namespace {

double numberIn(const Value& value) {
    return std::visit(
        []<typename Type>(const Type& one) {
            if constexpr (std::is_arithmetic_v<Type>) {
                return static_cast<double>(one);
            } else {
                return 0.0;
            }
        },
        value);
}

/// For each value on the x axis, the measures of the runs that had it.
using Samples = std::map<double, std::vector<double>>;

void addLines(Plot& plot, const Samples& samples, const QString& name, const QColor& colour, std::size_t stride) {
    Plot::Line band{Plot::Style::Band, colour};
    Plot::Line dots{Plot::Style::FaintDots, colour};
    Plot::Line means{Plot::Style::MarkedCurve, colour, name};
    std::size_t seen = 0;
    for (const auto& [x, numbers] : samples) {
        const auto count = static_cast<double>(numbers.size());
        const double mean = std::accumulate(numbers.begin(), numbers.end(), 0.0) / count;
        double squares = 0;
        for (const double number : numbers) {
            squares += (number - mean) * (number - mean);
            if (seen++ % stride == 0) {
                dots.points << QPointF(x, number);
            }
        }
        const double deviation = count > 1 ? std::sqrt(squares / (count - 1)) : 0;
        means.points << QPointF(x, mean);
        band.points << QPointF(x, mean + deviation);
        band.floor << QPointF(x, mean - deviation);
    }
    plot.lines.insert(plot.lines.end(), {band, dots, means});
}

/// Names a line by its values, which are those of the last axes.
QString nameOf(std::span<const Sweep::Axis> axes, const std::vector<Value>& values) {
    QStringList settings;
    for (std::size_t index = 0; index < values.size(); ++index) {
        settings << QString::fromStdString(axes.last(values.size())[index].variable) + " " + valueText(values[index]);
    }
    return settings.join(", ");
}

/// With nothing varied, the runs stand side by side, and their mean and spread reach across them all.
void spreadByRun(Plot& plot, const std::vector<Sweep::Row>& rows, std::size_t measure, std::size_t stride) {
    plot.isXWhole = true;
    for (Plot::Line& line : plot.lines) {
        for (QList<QPointF>* points : {&line.points, &line.floor}) {
            if (line.style != Plot::Style::FaintDots && !points->isEmpty()) {
                const double y = points->front().y();
                *points = {{static_cast<double>(rows.front().run), y}, {static_cast<double>(rows.back().run), y}};
            }
        }
        if (line.style == Plot::Style::FaintDots) {
            line.points.clear();
            for (std::size_t index = 0; index < rows.size(); index += stride) {
                if (const std::optional<Value>& value = rows[index].measures[measure]) {
                    line.points << QPointF(static_cast<double>(rows[index].run), numberIn(*value));
                }
            }
        }
    }
}

} // namespace

void SweepResults::begin(Sweep sweep) {
    beginResetModel();
    mSweep = std::move(sweep);
    mHeader = headerOf(mSweep);
    mRows.clear();
    endResetModel();
}

void SweepResults::add(Sweep::Row row) {
    const auto place = std::ranges::upper_bound(mRows, row.run, {}, &Sweep::Row::run);
    const auto index = static_cast<int>(place - mRows.begin());
    beginInsertRows({}, index, index);
    mRows.insert(place, std::move(row));
    endInsertRows();
}

std::string SweepResults::csv() const {
    std::string text = csv::record(mHeader);
    std::ranges::for_each(mRows, [&](const Sweep::Row& row) { text += recordsOf(mSweep, row); });
    return text;
}

Plot SweepResults::plot(std::size_t measure) const {
    constexpr std::size_t mostDots = 1000;
    const std::vector<Sweep::Axis>& axes = mSweep.axes;
    if (measure >= mSweep.measures.size()) {
        return {};
    }
    if (mSweep.every > 0) {
        return plotOverTime(measure);
    }
    std::map<std::vector<Value>, Samples> groups;
    for (const Sweep::Row& row : mRows) {
        const std::vector<Value> others(row.varied.begin() + (axes.empty() ? 0 : 1), row.varied.end());
        if (row.measures[measure] && (groups.size() < plotColours().size() || groups.contains(others))) {
            groups[others][axes.empty() ? 0 : numberIn(row.varied.front())].push_back(numberIn(*row.measures[measure]));
        }
    }
    Plot made{.xTitle = axes.empty() ? tr("run") : QString::fromStdString(axes.front().variable),
              .yTitle = QString::fromStdString(mSweep.measures[measure])};
    std::size_t colour = 0;
    for (const auto& [others, samples] : groups) {
        addLines(made, samples, nameOf(axes, others), plotColours()[colour++], mRows.size() / mostDots + 1);
    }
    if (axes.empty() && !made.lines.empty()) {
        spreadByRun(made, mRows, measure, mRows.size() / mostDots + 1);
    }
    return made;
}

Plot SweepResults::plotOverTime(std::size_t measure) const {
    constexpr std::size_t mostPoints = 400;
    std::size_t longest = 0;
    std::ranges::for_each(mRows, [&](const Sweep::Row& row) { longest = std::max(longest, row.earlier.size()); });
    const std::size_t stride = longest / mostPoints + 1;
    std::map<std::vector<Value>, Samples> groups;
    for (const Sweep::Row& row : mRows) {
        const auto add = [&](std::uint64_t step, const std::optional<Value>& value) {
            if (value && (groups.size() < plotColours().size() || groups.contains(row.varied))) {
                groups[row.varied][static_cast<double>(step)].push_back(numberIn(*value));
            }
        };
        for (std::size_t index = 0; index < row.earlier.size(); index += stride) {
            add(index * mSweep.every, row.earlier[index][measure]);
        }
        // A run that stops between two measurements has no others to be averaged with.
        if (row.steps == mSweep.steps || row.steps % (mSweep.every * stride) == 0) {
            add(row.steps, row.measures[measure]);
        }
    }
    Plot made{.isXWhole = true, .xTitle = tr("step"), .yTitle = QString::fromStdString(mSweep.measures[measure])};
    std::size_t colour = 0;
    for (const auto& [varied, samples] : groups) {
        addLines(made, samples, nameOf(mSweep.axes, varied), plotColours()[colour++], 1);
        made.lines.back().style = Plot::Style::Curve;
    }
    std::erase_if(made.lines, [](const Plot::Line& line) { return line.style == Plot::Style::FaintDots; });
    return made;
}

int SweepResults::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(mRows.size());
}

int SweepResults::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(mHeader.size());
}

QVariant SweepResults::data(const QModelIndex& index, int role) const {
    const Sweep::Row& row = mRows[static_cast<std::size_t>(index.row())];
    if (role == Qt::ToolTipRole && row.failure) {
        return controls::tip(describe(*row.failure));
    }
    if (role != Qt::DisplayRole) {
        return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
    }
    const csv::Cell cell = cellsOf(row)[static_cast<std::size_t>(index.column())];
    const double* number = std::get_if<double>(&cell);
    return number != nullptr ? numberText(*number, 6) : std::get<QString>(cell);
}

QVariant SweepResults::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount()) {
        return {};
    }
    const std::map<int, QString> own{{0, tr("run")}, {1, tr("seed")}, {2 + mSweep.axes.size(), tr("steps")}};
    return own.contains(section) ? own.at(section) : std::get<QString>(mHeader[static_cast<std::size_t>(section)]);
}

} // namespace mimica
