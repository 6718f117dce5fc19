#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <vector>

namespace mimica {

/// The lines and axis titles that a chart draws. All its texts are plain text.
struct Plot {
    /// A band lies between `points` and `floor`. Only curves and marked curves are in the legend.
    enum class Style : std::uint8_t { Curve, MarkedCurve, FaintCurve, FaintDots, Bars, Band };

    struct Line {
        Style style = Style::Curve;
        QColor colour;
        QString name;
        QList<QPointF> points;
        QList<QPointF> floor;
    };

    /// Whether the x axis has only whole numbers, and whether the y axis reaches to 0.
    bool isXWhole = false;
    bool yIncludesZero = true;
    QString xTitle;
    QString yTitle;
    /// From back to front.
    std::vector<Line> lines;
};

/// An axis with round ends, and round ticks that are `steps` apart.
struct PlotScale {
    double low = 0;
    double high = 1;
    int steps = 1;
    /// For printf.
    QString labelFormat;
};

/// The x and y axes that hold a plot, with about so many steps. It first clamps the plot's points, because distances
/// between them must not overflow.
[[nodiscard]] std::pair<PlotScale, PlotScale> fitScales(Plot& plot, int stepsAcross, int stepsUp);

/// The numbers behind a chart, with not-a-number for an empty cell.
struct PlotTable {
    QStringList header;
    std::vector<std::vector<double>> rows;
};

/// Returns eight line colours that can be told apart on both a light and a dark background.
[[nodiscard]] const std::vector<QColor>& plotColours();

/// Returns the smallest number that is 1, 2 or 5 times a power of ten and is at least `least`.
[[nodiscard]] double roundStep(double least);

/// Reduces a series of `count` values to at most a few hundred points that look the same, keeping every peak. Values
/// that are NaN are left out.
[[nodiscard]] QList<QPointF> downsampled(double firstX, std::size_t count, const std::function<double(std::size_t)>& y);

} // namespace mimica
