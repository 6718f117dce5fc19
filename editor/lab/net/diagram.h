#pragma once

#include <QPainterPath>

#include <functional>

namespace mimica {

/// A graph to be laid out, in pixels. Graphviz is given only sizes, never the user's names.
struct Diagram {
    struct Node {
        QSizeF size;
        QPointF centre;
    };

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Empty if the edge has no label.
        QSizeF labelSize;
        QPointF labelCentre;
        QPainterPath course;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    Qt::Orientation flow = Qt::Vertical;
};

/// Fills in the centres and the edges' paths, with Graphviz where there is one, and otherwise with layOutInLayers(). It
/// blocks until that ends or `isCancelled` returns true.
[[nodiscard]] Diagram layOut(Diagram diagram, const std::function<bool()>& isCancelled);

/// A plain layout. Each node's layer is its distance from the first, and an edge is one curve, which may cross other
/// nodes.
[[nodiscard]] Diagram layOutInLayers(Diagram diagram);

} // namespace mimica
