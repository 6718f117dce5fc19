#include "editor/lab/net/diagram.h"

#include <QLineF>

#include <algorithm>

namespace mimica {
namespace {

using Layer = std::vector<std::size_t>;

/// Breadth first, so that the nodes of a layer come in the order of their parents, and few edges cross.
std::vector<Layer> layersOf(const Diagram& diagram) {
    std::vector<Layer> successors(diagram.nodes.size());
    std::ranges::for_each(diagram.edges, [&](const Diagram::Edge& edge) { successors[edge.from].push_back(edge.to); });
    std::vector<bool> isPlaced(diagram.nodes.size());
    std::vector<Layer> layers;
    for (std::size_t root = 0; root < diagram.nodes.size(); ++root) {
        Layer next{root};
        for (std::size_t depth = 0; !next.empty(); ++depth) {
            for (const std::size_t node : std::exchange(next, {})) {
                if (!isPlaced[node]) {
                    isPlaced[node] = true;
                    layers.resize(std::max(layers.size(), depth + 1));
                    layers[depth].push_back(node);
                    next.insert(next.end(), successors[node].begin(), successors[node].end());
                }
            }
        }
    }
    return layers;
}

/// Where the line from a node's centre toward a point leaves the node.
QPointF borderToward(const Diagram::Node& node, QPointF point) {
    const QPointF way = point - node.centre;
    return node.centre +
           way / std::max({2 * std::abs(way.x()) / node.size.width(), 2 * std::abs(way.y()) / node.size.height(), 1.0});
}

void route(Diagram::Edge& edge, const Diagram::Node& from, const Diagram::Node& to) {
    if (edge.from == edge.to) {
        const QPointF side = from.centre + QPointF(from.size.width() / 2, 0);
        edge.course = QPainterPath(side - QPointF(0, 6));
        edge.course.cubicTo(side + QPointF(30, -18), side + QPointF(30, 18), side + QPointF(0, 6));
    } else {
        // Each edge bows to its own left, which keeps apart the two between the same nodes.
        const QLineF line(from.centre, to.centre);
        const QPointF bend = line.center() + QPointF(line.dy(), -line.dx()) / 4;
        edge.course = QPainterPath(borderToward(from, bend));
        edge.course.quadTo(bend, borderToward(to, bend));
    }
    edge.labelCentre = edge.course.pointAtPercent(0.5);
}

} // namespace

Diagram layOutInLayers(Diagram diagram) {
    const bool goesDown = diagram.flow == Qt::Vertical;
    QSizeF largest;
    std::ranges::for_each(diagram.nodes, [&](const Diagram::Node& node) { largest = largest.expandedTo(node.size); });
    const QSizeF pitch = (goesDown ? largest : largest.transposed()) + QSizeF(40, 50);
    const std::vector<Layer> layers = layersOf(diagram);
    for (std::size_t depth = 0; depth < layers.size(); ++depth) {
        QPointF place((1 - static_cast<double>(layers[depth].size())) / 2 * pitch.width(),
                      static_cast<double>(depth) * pitch.height());
        for (const std::size_t node : layers[depth]) {
            diagram.nodes[node].centre = goesDown ? place : place.transposed();
            place.rx() += pitch.width();
        }
    }
    std::ranges::for_each(diagram.edges,
                          [&](Diagram::Edge& edge) { route(edge, diagram.nodes[edge.from], diagram.nodes[edge.to]); });
    return diagram;
}

} // namespace mimica
