#pragma once

#include "asmobj/support/diagnostic.h"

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

/// Runs Graphviz's `dot` to fill in the centres and the edges' paths. It blocks until `dot` ends or `isCancelled`
/// returns true.
[[nodiscard]] Result<Diagram> layOut(Diagram diagram, const std::function<bool()>& isCancelled);

} // namespace mimica
