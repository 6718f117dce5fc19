#include "stage/render/badges.h"

#include "stage/render/sprite_resolver.h"
#include "stage/render/value_text.h"

#include <QPainter>

#include <cmath>

namespace mimica {
namespace {

/// Characters narrower than this many pixels, and those of a crowd beyond this many, get no badge: nobody could read
/// it.
constexpr double narrowestBearer = 8;
constexpr std::size_t mostBearers = 1000;
const QColor badgeInk(0x2b, 0x31, 0x4d);

/// Paints a bar along the bottom of `area`, and returns its height.
double paintBar(QPainter& painter, const QRectF& area, const LookLink& link, double value) {
    const double height = std::clamp(area.width() / 6, 5.0, 12.0);
    const QRectF bar(area.left(), area.bottom() - height, area.width(), height);
    painter.setPen(QPen(badgeInk, 1));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(bar, 2, 2);
    QRectF filled = bar.adjusted(1, 1, -1, -1);
    filled.setWidth(filled.width() * std::clamp((value - link.low) / (link.high - link.low), 0.0, 1.0));
    painter.fillRect(filled, QColor(link.colour.c_str()));
    return height;
}

/// Paints a text on a plate at the bottom of `area`, and returns the plate's height.
double paintPlate(QPainter& painter, const QRectF& area, const QString& text) {
    QFont font("Open Sans", -1, QFont::Bold);
    font.setPixelSize(qRound(std::clamp(area.width() / 3.2, 10.0, 22.0)));
    const double height = font.pixelSize() + 3;
    const double width = std::max(height, QFontMetricsF(font).horizontalAdvance(text) + height / 2);
    const QRectF plate(area.center().x() - width / 2, area.bottom() - height, width, height);
    painter.setFont(font);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(badgeInk);
    painter.drawRoundedRect(plate, height / 2, height / 2);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, text);
    return height;
}

bool hasBadges(const StageFrame& frame) {
    return std::ranges::any_of(frame.program->environment.dashboard.links, isBadge);
}

} // namespace

void paintBadges(QPainter& painter, const StageFrame& frame, std::span<const std::pair<QRectF, AgentRef>> areas) {
    if (!hasBadges(frame)) {
        return;
    }
    const Program& program = *frame.program;
    const SpriteResolver resolver(program, frame.state, frame.camera, frame.modifiers);
    const QTransform toWindow = painter.transform();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [covered, agent] : areas.last(std::min(areas.size(), mostBearers))) {
        QRectF area = toWindow.mapRect(covered);
        for (const SpriteResolver::Link& one : resolver.linksOf(agent.table)) {
            const double value = resolver.valueOf(one, agent);
            if (!isBadge(*one.link) || std::isnan(value) || area.width() < narrowestBearer) {
                continue;
            }
            const Variable& variable =
                (one.isOwn ? program.classes[agent.table].attributes : program.environment.variables)[one.index];
            const double taken =
                one.link->aspect == LookLink::Aspect::Bar
                    ? paintBar(painter, area, *one.link, value)
                    : paintPlate(painter, area, valueText(frame.state.texts->decode(value, typeOf(variable.initial))));
            area.translate(0, -taken - 1);
        }
    }
    painter.restore();
}

void paintBadges(QPainter& painter, const StageFrame& frame, const Box& visible) {
    if (!hasBadges(frame)) {
        return;
    }
    const State& state = frame.state;
    SpriteResolver resolver(*frame.program, state, frame.camera, frame.modifiers);
    const Rotation turn(frame.camera.rotation);
    std::vector<std::pair<QRectF, AgentRef>> areas;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        if (std::ranges::none_of(resolver.linksOf(type), [](const auto& one) { return isBadge(*one.link); })) {
            continue;
        }
        const Box reach = visible.grown(Point{1, 1} * resolver.largestSideOf(type));
        for (AgentRef agent{type, 0}; agent.row < state.tables[type].size() && areas.size() < mostBearers;
             ++agent.row) {
            const Point centre = frame.camera.toView(state.position(agent), state.space, turn);
            if (!reach.contains(centre) || frame.hidden.contains(state.id(agent))) {
                continue;
            }
            if (const Sprite sprite = resolver.spriteOf(agent); sprite.opacity > 0) {
                areas.emplace_back(toQt(Box::around(centre, sprite.size)), agent);
            }
        }
    }
    paintBadges(painter, frame, areas);
}

} // namespace mimica
