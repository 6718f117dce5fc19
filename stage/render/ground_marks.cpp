#include "stage/render/ground_marks.h"

#include "stage/render/sprite_resolver.h"

#include <QPainter>

#include <algorithm>

namespace mimica {
namespace {

/// More lines than this are drawn without smooth edges, which is several times quicker.
constexpr std::size_t mostSmoothLines = 3000;

bool isLine(const LookLink& link) {
    return link.aspect == LookLink::Aspect::Line;
}

/// One pixel for each cell, or for every few of a vast scene. An amount below 0 has the opposite colour.
QImage cellImage(std::span<const double> amounts, const Space& space, const CellValue& settings) {
    constexpr int largestSide = 1024;
    const int stride = (std::max(space.columns, space.rows) - 1) / largestSide + 1;
    const auto [lowest, highest] = std::ranges::minmax(amounts);
    // What fades by a percentage never reaches 0, and must not stay in full colour for ever.
    const double faintest = settings.evaporation == CellValue::Rate{} ? 1e-300 : 0.01;
    const double full = settings.full > 0 ? settings.full : std::max({highest, -lowest, faintest});
    const QRgb colour = QColor(settings.colour.c_str()).rgb() & RGB_MASK;
    QImage image((space.columns + stride - 1) / stride, (space.rows + stride - 1) / stride,
                 QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column) {
            const double amount =
                amounts[static_cast<std::size_t>(row * space.columns + column) * static_cast<std::size_t>(stride)];
            // The root lets faint amounts show beside strong ones.
            const auto opacity = static_cast<QRgb>(255 * std::sqrt(std::min(1.0, std::abs(amount) / full)));
            pixels[column] = qPremultiply((amount < 0 ? colour ^ RGB_MASK : colour) | opacity << 24U);
        }
    }
    return image;
}

void paintCellValues(QPainter& painter, const StageFrame& frame) {
    for (std::size_t layer = 0; layer < frame.state.cells.size(); ++layer) {
        const CellValue& settings = frame.program->cellLayers[layer].settings;
        if (const std::span<const double> amounts = frame.state.cells[layer].values();
            settings.isColoured && !amounts.empty()) {
            painter.drawImage(toQt(frame.space.bounds()), cellImage(amounts, frame.space, settings));
        }
    }
}

/// A line that goes round an edge is drawn from both of its ends.
void addLine(QList<QLineF>& lines, const Space& space, Point from, Point way) {
    lines.emplace_back(toQt(from), toQt(from + way));
    if (const Point to = space.wrapped(from + way); to != from + way) {
        lines.emplace_back(toQt(to - way), toQt(to));
    }
}

void paintTrails(QPainter& painter, const StageFrame& frame) {
    painter.setRenderHint(QPainter::Antialiasing, frame.state.trails.size() <= mostSmoothLines);
    QList<QLineF> lines;
    Trails::Segment style;
    const auto flush = [&] {
        const QColor colour = style.ink >= 0
                                  ? QColor::fromHsvF(static_cast<float>(normalAngle(style.ink) / 360), 0.85F, 0.9F)
                                  : QColor(style.ink == whiteInk ? Qt::white : Qt::black);
        painter.setPen(QPen(colour, std::min(style.width, 100.0), Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(std::exchange(lines, {}));
    };
    frame.state.trails.forEach([&](const Trails::Segment& segment) {
        if (segment.ink != style.ink || segment.width != style.width) {
            flush();
            style = segment;
        }
        addLine(lines, frame.space, segment.from, segment.way);
    });
    flush();
}

void paintLinks(QPainter& painter, const StageFrame& frame) {
    const State& state = frame.state;
    const SpriteResolver resolver(*frame.program, state, frame.camera, frame.modifiers);
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        for (const SpriteResolver::Link& one : resolver.linksOf(type)) {
            QList<QLineF> lines;
            for (AgentRef agent{type, 0}; isLine(*one.link) && agent.row < state.tables[type].size(); ++agent.row) {
                const double held = resolver.valueOf(one, agent);
                for (const Table& table : state.tables) {
                    if (const auto row = held > 0 ? table.findRow(static_cast<AgentId>(held)) : std::nullopt) {
                        addLine(lines, frame.space, state.position(agent),
                                frame.space.offset(state.position(agent), table.position(*row)));
                    }
                }
            }
            painter.setRenderHint(QPainter::Antialiasing, static_cast<std::size_t>(lines.size()) <= mostSmoothLines);
            painter.setPen(QPen(QColor(one.link->colour.c_str()), frame.space.grid / 12));
            painter.drawLines(lines);
        }
    }
}

} // namespace

bool hasGroundMarks(const StageFrame& frame) {
    const auto isColoured = [](const CellLayer& layer) { return layer.settings.isColoured; };
    return frame.program != nullptr &&
           (frame.state.trails.size() > 0 || std::ranges::any_of(frame.program->cellLayers, isColoured) ||
            std::ranges::any_of(frame.program->environment.dashboard.links, isLine));
}

void paintGroundMarks(QPainter& painter, const StageFrame& frame, const QRectF& visible) {
    if (!hasGroundMarks(frame)) {
        return;
    }
    // In first person, the view of a wrapping scene runs on into the next repetition.
    const QRectF ground = toQt(frame.ground);
    const int reach = frame.space.edges == Edges::Wrap ? 1 : 0;
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const QPointF shift(across * ground.width(), down * ground.height());
            if (const QRectF part = visible.translated(-shift) & ground; !part.isEmpty()) {
                painter.save();
                painter.translate(shift);
                painter.setClipRect(part, Qt::IntersectClip);
                painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
                paintCellValues(painter, frame);
                paintTrails(painter, frame);
                paintLinks(painter, frame);
                painter.restore();
            }
        }
    }
}

} // namespace mimica
