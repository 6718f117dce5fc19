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

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

bool isNamed(const Plot::Line& line) {
    return line.style == Style::Curve || line.style == Style::MarkedCurve;
}

void fit(QValueAxis& axis, const PlotScale& scale) {
    axis.setLabelFormat(scale.labelFormat);
    axis.setRange(scale.low, scale.high);
    axis.setTickCount(scale.steps + 1);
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
    const auto [across, up] = fitScales(mPlot, 8, height() < 300 ? 4 : 8);
    fit(*mX, across);
    fit(*mY, up);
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
