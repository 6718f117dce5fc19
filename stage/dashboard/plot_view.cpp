#include "stage/dashboard/plot_view.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

using Style = Plot::Style;

/// Coordinates are clamped to this, because Qt Charts computes distances between points, which must not overflow.
constexpr double farthest = 1e100;

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

bool isNamed(const Plot::Line& line) {
    return line.style == Style::Curve || line.style == Style::MarkedCurve;
}

struct Span {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// Gives an axis round ends and round ticks.
void fit(QValueAxis& axis, Span span, int mostSteps, double finestStep) {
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
    axis.setLabelFormat(size >= 1e9 || decimals > 6 ? QString("%.3g") : QString("%.%1f").arg(decimals));
    axis.setRange(first * step, last * step);
    axis.setTickCount(static_cast<int>(last - first) + 1);
}

} // namespace

PlotView::PlotView(QWidget* parent) : QChartView(parent), mX(new QValueAxis), mY(new QValueAxis) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    chart()->addAxis(mX, Qt::AlignBottom);
    chart()->addAxis(mY, Qt::AlignLeft);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({0, 2, 6, 0});
    chart()->setBackgroundRoundness(0);
    chart()->legend()->setAlignment(Qt::AlignTop);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeCircle);
    applyPalette();
}

void PlotView::applyPalette() {
    const QColor ink = palette().color(QPalette::Text);
    QFont small = font();
    small.setPointSizeF(font().pointSizeF() * 0.85);
    setBackgroundBrush(palette().base());
    chart()->setBackgroundBrush(palette().base());
    chart()->setTitleBrush(ink);
    chart()->legend()->setLabelColor(ink);
    chart()->legend()->setFont(small);
    for (QValueAxis* axis : {mX, mY}) {
        axis->setLabelsFont(small);
        axis->setTitleFont(small);
        axis->setLabelsColor(ink);
        axis->setTitleBrush(ink);
        axis->setGridLineColor(faded(ink, 28));
        axis->setLinePenColor(faded(ink, 110));
        axis->setTruncateLabels(false);
    }
}

void PlotView::addSeries(const Plot::Line& line) {
    QAbstractSeries* series = nullptr;
    if (line.style == Style::Bars || line.style == Style::Band) {
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        area->setPen(line.style == Style::Bars ? QPen(line.colour, 1.2) : QPen(Qt::NoPen));
        area->setBrush(faded(line.colour, line.style == Style::Bars ? 140 : 55));
        series = area;
    } else if (line.style == Style::FaintDots) {
        auto* dots = new QScatterSeries;
        dots->setMarkerSize(5);
        dots->setPen(QPen(Qt::NoPen));
        dots->setBrush(faded(line.colour, 90));
        series = dots;
    } else {
        auto* curve = new QLineSeries;
        curve->setPen(QPen(isNamed(line) ? line.colour : faded(line.colour, 70), isNamed(line) ? 2.4 : 1.4,
                           Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        curve->setMarkerSize(3.5);
        series = curve;
    }
    // Qt Charts reads every text as HTML.
    series->setName(line.name.toHtmlEscaped());
    chart()->addSeries(series);
    series->attachAxis(mX);
    series->attachAxis(mY);
    for (QLegendMarker* marker : chart()->legend()->markers(series)) {
        marker->setVisible(isNamed(line));
    }
}

void PlotView::present(Plot plot) {
    const auto looksSame = [](const Plot::Line& one, const Plot::Line& other) {
        return one.style == other.style && one.colour == other.colour && one.name == other.name;
    };
    if (!std::ranges::equal(plot.lines, mPlot.lines, looksSame)) {
        chart()->removeAllSeries();
        std::ranges::for_each(plot.lines, [this](const Plot::Line& line) { addSeries(line); });
    }
    mPlot = std::move(plot);
    chart()->legend()->setVisible(std::ranges::count_if(mPlot.lines, isNamed) > 1);
    mX->setTitleText(mPlot.xTitle.toHtmlEscaped());
    mY->setTitleText(mPlot.yTitle.toHtmlEscaped());
    fitAxes();
    const QList<QAbstractSeries*> all = chart()->series();
    for (qsizetype index = 0; index < all.size(); ++index) {
        const Plot::Line& line = mPlot.lines[static_cast<std::size_t>(index)];
        if (auto* area = qobject_cast<QAreaSeries*>(all[index])) {
            area->lowerSeries()->replace(line.floor);
            area->upperSeries()->replace(line.points);
        } else if (auto* points = qobject_cast<QXYSeries*>(all[index])) {
            points->setPointsVisible(line.style == Style::MarkedCurve || line.style == Style::FaintDots ||
                                     (isNamed(line) && line.points.size() == 1));
            points->replace(line.points);
        }
    }
}

void PlotView::fitAxes() {
    Span across;
    Span up;
    for (Plot::Line& line : mPlot.lines) {
        for (QList<QPointF>* points : {&line.points, &line.floor}) {
            for (QPointF& point : *points) {
                point = {std::clamp(point.x(), -farthest, farthest), std::clamp(point.y(), -farthest, farthest)};
                across.add(point.x());
                up.add(point.y());
            }
        }
    }
    if (mPlot.yIncludesZero) {
        up.add(0);
    }
    fit(*mX, across, 8, mPlot.isXWhole ? 1 : 0);
    fit(*mY, up, height() < 300 ? 4 : 8, 0);
}

QImage PlotView::picture(const QString& title) const {
    constexpr QSize size(800, 500);
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    paper.setColor(QPalette::Base, Qt::white);
    PlotView copy;
    copy.setPalette(paper);
    QFont large = font();
    large.setPointSize(14);
    copy.setFont(large);
    copy.applyPalette();
    copy.chart()->setTitleFont(large);
    copy.chart()->setTitle(title.toHtmlEscaped());
    copy.chart()->setMargins({12, 12, 24, 12});
    copy.setAttribute(Qt::WA_DontShowOnScreen);
    copy.resize(size);
    copy.show();
    copy.present(mPlot);
    copy.chart()->layout()->activate();
    QImage image(size * 2, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    copy.render(&painter);
    painter.end();
    return image;
}

} // namespace mimica
