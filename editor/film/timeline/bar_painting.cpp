#include "editor/film/timeline/bar_painting.h"

#include "editor/core/widgets/theme.h"

#include <QPainter>

#include <bit>

namespace mimica {
namespace {

using namespace timeline;

QColor colourOf(const Address& part) {
    constexpr std::array<QRgb, aspectCount> ofAspects{0x2f80ed, 0x1f9d55, 0xe07b00, 0x8a6fd1,
                                                      0xd6409f, 0x0e9aa7, 0xb08400, 0x5b6180};
    if (!part.track->isShown) {
        return theme::colour("handle");
    }
    if (part.act == nullptr) {
        return part.course == nullptr ? theme::violet : theme::violet.lighter(125);
    }
    return {ofAspects.at(static_cast<std::size_t>(std::countr_zero(part.act->pattern->type.to_ulong())))};
}

/// Draws a line where each of a course's acts begins, unless they are too close to tell apart.
void paintSeams(QPainter& painter, const Course& course, const Span& whole, const QRectF& bar) {
    if (static_cast<double>(course.acts.size()) * 6 > bar.width()) {
        return;
    }
    painter.setPen(QPen(QColor(255, 255, 255, 170), 1));
    for (const TimedAct& act : course.acts) {
        if (act.span.start != whole.start) {
            const double x = bar.left() + bar.width() * (act.span.start.value() - whole.start.value()) /
                                              (whole.end.value() - whole.start.value());
            painter.drawLine(QPointF(x, bar.top()), QPointF(x, bar.bottom()));
        }
    }
}

void paintKeyframes(QPainter& painter, const TimedAct& act, const QRectF& bar) {
    if (static_cast<double>(act.pattern->keys.size()) * 5 > bar.width()) {
        return;
    }
    painter.setPen(QPen(theme::ink, 1));
    painter.setBrush(Qt::white);
    for (const Keyframe& key : act.pattern->keys) {
        if (const double way = fractionOf(act, key); way >= 0 && way <= 1) {
            const QPointF at(bar.left() + bar.width() * way, bar.center().y());
            painter.drawPolygon(
                QPolygonF({at - QPointF(4, 0), at - QPointF(0, 5), at + QPointF(4, 0), at + QPointF(0, 5)}));
        }
    }
}

} // namespace

double fractionOf(const TimedAct& act, const Keyframe& key) {
    return (key.at.value() - act.from.value()) / (act.to.value() - act.from.value());
}

void paintBar(QPainter& painter, const Address& part, const QRectF& bar) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(part));
    painter.drawRoundedRect(bar.adjusted(0, 0, std::max(0.0, 2 - bar.width()), 0), 5, 5);
    if (part.act != nullptr) {
        paintKeyframes(painter, *part.act, bar);
    } else if (part.course != nullptr || part.track->courses.size() == 1) {
        paintSeams(painter, part.course == nullptr ? part.track->courses.front() : *part.course, part.span(), bar);
    }
}

} // namespace mimica
