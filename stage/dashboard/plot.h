#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <vector>

namespace mimica {

/// What a chart draws. All its texts are plain.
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
    bool isYGrounded = true;
    QString xTitle;
    QString yTitle;
    /// From back to front.
    std::vector<Line> lines;
};

/// The numbers behind a chart, with not-a-number for an empty cell.
struct PlotTable {
    QStringList header;
    std::vector<std::vector<double>> rows;
};

/// Colours that can be told apart on a light and a dark ground. They repeat after the last.
[[nodiscard]] const std::vector<QColor>& plotColours();

/// The lowest of 1, 2, 5, 10, 20 and so on, or a tenth of one of those and so on, that is no less than `least`.
[[nodiscard]] double roundStep(double least);

/// At most some hundreds of points that look the same, every peak included. Those without a value are left out.
[[nodiscard]] QList<QPointF> thinned(double firstX, std::size_t count, const std::function<double(std::size_t)>& y);

} // namespace mimica
