#include "editor/lab/net/net_painting.h"

#include "editor/core/text/net_words.h"
#include "editor/core/widgets/theme.h"
#include "stage/render/sprite.h"

#include <QPainter>

#include <map>
#include <numbers>
#include <set>

namespace mimica {
namespace {

constexpr double placeRadius = 22;
constexpr QSizeF transitionSize{30, 38};
constexpr double tokenRadius = 5;

/// The point at which a line from a node's centre to `toward` crosses the node's outline.
QPointF edgeToward(const Net& net, Id node, QPointF toward) {
    const QPointF centre = toQt(net.positionOf(node));
    const QPointF way = toward - centre;
    const double share = net.findPlace(node) != nullptr ? std::hypot(way.x(), way.y()) / placeRadius
                                                        : 2 * std::max(std::abs(way.x()) / transitionSize.width(),
                                                                       std::abs(way.y()) / transitionSize.height());
    return share > 1 ? centre + way / share : toward;
}

/// Whether a straight arc would pass through another node, and so seem to end there. Always false for a large net,
/// where the test would be too slow.
bool crossesNode(const Net& net, const Net::Arc& arc, const QLineF& line) {
    constexpr std::size_t mostArcs = 1000;
    const auto isOnIt = [&](const auto& node) {
        const QPointF offset = toQt(node.position) - line.p1();
        const double along = QPointF::dotProduct(offset, line.p2() - line.p1()) / (line.length() * line.length());
        return node.id != arc.from && node.id != arc.to && along > 0 && along < 1 &&
               QLineF(line.pointAt(along), toQt(node.position)).length() < placeRadius;
    };
    return net.arcs.size() <= mostArcs &&
           (std::ranges::any_of(net.places, isOnIt) || std::ranges::any_of(net.transitions, isOnIt));
}

void paintToken(QPainter& painter, QPointF centre, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, tokenRadius, tokenRadius);
}

void paintTokens(QPainter& painter, QPointF centre, std::int64_t tokens) {
    constexpr std::int64_t mostDots = 5;
    if (tokens > mostDots) {
        painter.setPen(theme::colour("text"));
        painter.drawText(QRectF(centre - QPointF(50, 20), QSizeF(100, 40)), Qt::AlignCenter, NetWords::tokens(tokens));
        return;
    }
    for (std::int64_t token = 0; token < tokens; ++token) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(token) / static_cast<double>(tokens);
        paintToken(painter, centre + QPointF(std::cos(angle), std::sin(angle)) * (tokens == 1 ? 0 : 10.5),
                   theme::colour("text"));
    }
}

/// Paints text on a patch of the background colour, so that it can be read over an arc.
void paintWords(QPainter& painter, QPointF centre, const QString& text) {
    QRectF box = painter.fontMetrics().boundingRect(text).adjusted(-3, 0, 3, 0);
    box.moveCenter(centre);
    QColor ground = theme::colour("surface");
    ground.setAlpha(215);
    painter.fillRect(box, ground);
    painter.setPen(theme::colour("text"));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// The nodes whose names go above them, since more arcs pass below.
std::set<Id> namedAbove(const Net& net) {
    std::map<Id, int> below;
    for (const Net::Arc& arc : net.arcs) {
        const Point way = net.positionOf(arc.to) - net.positionOf(arc.from);
        const int down = 2 * std::abs(way.y) < std::abs(way.x) ? 0 : way.y > 0 ? 1 : -1;
        below[arc.from] += down;
        below[arc.to] -= down;
    }
    std::set<Id> above;
    for (const auto& [node, arcs] : below) {
        if (arcs > 0) {
            above.insert(node);
        }
    }
    return above;
}

void paintNode(QPainter& painter, const Net& net, Id node, const QColor& fill, const QColor& line, bool isPicked) {
    painter.setPen(isPicked ? QPen(theme::colour("accent"), 4) : QPen(line, 2));
    painter.setBrush(fill);
    painter.drawPath(outlineOf(net, node));
}

/// Paints the moving tokens: into the transition during the first half of a flight, and out during the second.
void paintFlight(QPainter& painter, const Net& net, TokenGame::Flight flight) {
    const Id transition = net.transitions.at(flight.transition).id;
    for (const Net::Arc& arc : net.arcs) {
        if ((flight.share < 0.5 ? arc.to : arc.from) == transition) {
            paintToken(painter, courseOf(net, arc).pointAtPercent(std::fmod(2 * flight.share, 1.0)), theme::red);
        }
    }
}

} // namespace

QPainterPath outlineOf(const Net& net, Id node) {
    const QPointF centre = toQt(net.positionOf(node));
    QPainterPath outline;
    if (net.findPlace(node) != nullptr) {
        outline.addEllipse(centre, placeRadius, placeRadius);
    } else {
        outline.addRoundedRect({centre - QPointF(transitionSize.width(), transitionSize.height()) / 2, transitionSize},
                               4, 4);
    }
    return outline;
}

QPainterPath courseOf(const Net& net, const Net::Arc& arc) {
    const QLineF line(toQt(net.positionOf(arc.from)), toQt(net.positionOf(arc.to)));
    QPointF middle = line.center();
    if (line.length() > 0) {
        const double apart = net.findArc(arc.to, arc.from) == nullptr ? 0 : 26;
        const double bend = crossesNode(net, arc, line) ? 110 : apart;
        middle += QPointF(line.dy(), -line.dx()) * bend / line.length();
    }
    QPainterPath course(edgeToward(net, arc.from, middle));
    course.quadTo(middle, edgeToward(net, arc.to, middle));
    return course;
}

QRectF extentOf(const Net& net) {
    QRectF extent;
    const auto include = [&](const auto& node) {
        extent |= QRectF(toQt(node.position) - QPointF(70, 60), QSizeF(140, 120));
    };
    std::ranges::for_each(net.places, include);
    std::ranges::for_each(net.transitions, include);
    return extent;
}

NetPart partAt(const Net& net, QPointF position) {
    NetPart found;
    QPainterPathStroker stroker;
    stroker.setWidth(12);
    for (const Net::Arc& arc : net.arcs) {
        found = stroker.createStroke(courseOf(net, arc)).contains(position) ? NetPart{arc.from, arc.to} : found;
    }
    const auto test = [&](const auto& node) {
        found = outlineOf(net, node.id).contains(position) ? NetPart{node.id} : found;
    };
    std::ranges::for_each(net.places, test);
    std::ranges::for_each(net.transitions, test);
    return found;
}

void paintArrow(QPainter& painter, const QPainterPath& course, const QColor& colour, double width) {
    if (course.length() < 1) {
        return;
    }
    painter.strokePath(course, QPen(colour, width));
    painter.save();
    painter.translate(course.currentPosition());
    painter.rotate(-course.angleAtPercent(1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{1, 0}, {-10, -5}, {-10, 5}}));
    painter.restore();
}

void paintNet(QPainter& painter, const Net& net, const TokenGame& game, NetPart picked) {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<TokenGame::Flight> flight = game.flight();
    Marking shown = game.marking();
    const auto paintName = [&painter, above = namedAbove(net)](const auto& node) {
        const double drop = (above.contains(node.id) ? -1 : 1) * (placeRadius + 12);
        paintWords(painter, toQt(node.position) + QPointF(0, drop), QString::fromStdString(node.name));
    };
    for (const Net::Arc& arc : net.arcs) {
        const bool isPicked = picked == NetPart{arc.from, arc.to};
        const QPainterPath course = courseOf(net, arc);
        paintArrow(painter, course, theme::colour(isPicked ? "accent" : "hint"), isPicked ? 3.5 : 1.6);
        if (flight && arc.from == net.transitions.at(flight->transition).id) {
            std::int64_t& tokens = shown.at(static_cast<std::size_t>(net.findPlace(arc.to) - net.places.data()));
            tokens -= tokens == omega ? 0 : arc.weight;
        }
    }
    for (std::size_t index = 0; index < net.places.size(); ++index) {
        const Net::Place& place = net.places[index];
        paintNode(painter, net, place.id, theme::colour(shown[index] > 0 ? "warning" : "surface"),
                  theme::colour("text"), picked == NetPart{place.id});
        paintTokens(painter, toQt(place.position), shown[index]);
        paintName(place);
    }
    for (std::size_t index = 0; index < net.transitions.size(); ++index) {
        const Net::Transition& transition = net.transitions[index];
        const bool isEnabled = game.rules().isEnabled(game.marking(), index);
        const QColor fill = isEnabled ? QColor(0x6f, 0xd8, 0x9b) : theme::colour("band");
        paintNode(painter, net, transition.id, flight && flight->transition == index ? theme::amber : fill,
                  isEnabled ? theme::green : theme::colour("hint"), picked == NetPart{transition.id});
        // Mark an enabled transition with a triangle too, since not everybody can tell it by colour.
        if (isEnabled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::ink);
            painter.drawPolygon(QPolygonF({{-4, -6}, {6, 0}, {-4, 6}}).translated(toQt(transition.position)));
        }
        paintName(transition);
    }
    for (const Net::Arc& arc : net.arcs) {
        if (arc.weight > 1) {
            paintWords(painter, courseOf(net, arc).pointAtPercent(0.35), QString::number(arc.weight));
        }
    }
    if (flight) {
        paintFlight(painter, net, *flight);
    }
}

} // namespace mimica
