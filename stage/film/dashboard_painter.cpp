#include "stage/film/dashboard_painter.h"

#include "stage/dashboard/chart_data.h"
#include "stage/dashboard/quantity.h"
#include "stage/render/value_text.h"

#include <QPainter>

namespace mimica {
namespace {

const QColor gadgetInk(0x2b, 0x31, 0x4d);
const QColor gadgetRuling(0xdd, 0xe0, 0xea);

/// The height of a gadget, in lines of text, where there is room for all.
double linesOf(const Gadget& gadget) {
    return gadget.isChart() ? 9 : gadget.kind == Gadget::Kind::Slider ? 2.3 : 1.7;
}

void paintSlider(QPainter& painter, const QRectF& area, const Gadget& gadget, double value) {
    const double share = std::clamp((value - gadget.low) / (gadget.high - gadget.low), 0.0, 1.0);
    const QPointF left(area.left(), area.center().y());
    painter.setPen(QPen(gadgetRuling, area.height() / 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(left, left + QPointF(area.width(), 0));
    painter.setPen(QPen(plotColours().front(), area.height(), Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(left + QPointF(area.width() * share, 0));
}

/// Names the lines of a plot that has several, side by side and each in its own colour.
void paintLegend(QPainter& painter, QRectF area, const Plot& plot) {
    for (const Plot::Line& line : plot.lines) {
        QRectF taken;
        painter.setPen(line.colour);
        painter.drawText(area, Qt::AlignVCenter, "● " + line.name + "  ", &taken);
        area.setLeft(std::min(taken.right(), area.right()));
    }
}

void paintPlot(QPainter& painter, const QRectF& area, Plot plot) {
    const double line = painter.fontMetrics().height();
    const auto [across, up] = fitScales(plot, 4, 4);
    const auto labelOf = [](const PlotScale& scale, int tick) {
        return QString::asprintf(qPrintable(scale.labelFormat),
                                 std::lerp(scale.low, scale.high, 1.0 * tick / scale.steps));
    };
    const double margin = std::max(painter.fontMetrics().horizontalAdvance(labelOf(up, 0)),
                                   painter.fontMetrics().horizontalAdvance(labelOf(up, up.steps))) +
                          line / 3;
    const bool hasLegend = plot.lines.size() > 1;
    const QRectF field = area.adjusted(margin, line * (hasLegend ? 1.5 : 0.5), -line / 2, -line);
    if (hasLegend) {
        paintLegend(painter, {area.topLeft(), QSizeF(area.width(), line)}, plot);
    }
    for (int tick = 0; tick <= up.steps; ++tick) {
        const double y = field.bottom() - field.height() * tick / up.steps;
        painter.setPen(gadgetRuling);
        painter.drawLine(QLineF(field.left(), y, field.right(), y));
        painter.setPen(gadgetInk);
        painter.drawText(QRectF(field.left() - line / 3, y, 0, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         labelOf(up, tick));
    }
    for (int tick = 0; tick <= across.steps; ++tick) {
        painter.drawText(QRectF(field.left() + field.width() * tick / across.steps, field.bottom(), 0, line),
                         Qt::AlignCenter | Qt::TextDontClip, labelOf(across, tick));
    }
    const QTransform toField =
        QTransform::fromTranslate(field.left(), field.bottom())
            .scale(field.width() / (across.high - across.low), -field.height() / (up.high - up.low))
            .translate(-across.low, -up.low);
    for (const Plot::Line& one : plot.lines) {
        painter.setPen(QPen(one.colour, line / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(one.colour.lighter(150));
        const QPolygonF points = toField.map(QPolygonF(one.points));
        one.style == Plot::Style::Bars ? painter.drawPolygon(points) : painter.drawPolyline(points);
    }
}

} // namespace

void paintDashboard(QPainter& painter, const QRectF& area, const Program& program, const State& state,
                    const ChartHistory& charts) {
    std::vector<Gadget> gadgets = program.environment.dashboard.gadgets;
    std::erase_if(gadgets, [](const Gadget& one) { return one.subjects.empty(); });
    double lines = 1;
    std::ranges::for_each(gadgets, [&](const Gadget& one) { lines += linesOf(one); });
    const double line = std::min(area.height() / lines, std::min(area.width(), area.height()) / 16);
    QFont font("Open Sans");
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area, Qt::white);
    QRectF rest = area.adjusted(line * 0.7, line / 2, -line * 0.7, 0);
    for (const Gadget& gadget : gadgets) {
        const QRectF heading(rest.topLeft(), QSizeF(rest.width(), line * 1.2));
        const std::optional<Value> value = Quantity(program, gadget.subjects.front()).valueIn(state);
        const QString reading = gadget.isChart() ? QString() : valueText(value).simplified();
        font.setBold(true);
        font.setPixelSize(std::max(1, qRound(line * 0.72)));
        painter.setFont(font);
        painter.setPen(gadgetInk);
        QRectF taken;
        painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, reading, &taken);
        painter.drawText(heading, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(Quantity::titleOf(program, gadget), Qt::ElideRight,
                                                          qRound(heading.width() - taken.width() - line)));
        font.setBold(false);
        font.setPixelSize(std::max(1, qRound(line * 0.6)));
        painter.setFont(font);
        const QRectF body(heading.bottomLeft(), QSizeF(rest.width(), (linesOf(gadget) - 1.7) * line));
        if (gadget.isChart()) {
            paintPlot(painter, body, ChartData(program, state, charts, gadget).plot());
        } else if (gadget.kind == Gadget::Kind::Slider && value) {
            paintSlider(painter, body, gadget, state.texts->encode(*value));
        }
        rest.setTop(rest.top() + linesOf(gadget) * line);
    }
}

} // namespace mimica
