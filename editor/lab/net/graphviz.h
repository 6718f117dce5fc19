#pragma once

#include "asmobj/support/diagnostic.h"

#include <QPainterPath>

#include <functional>

namespace mimica {

/// A graph to be laid out, in pixels. No name goes to Graphviz, only sizes.
struct Diagram {
    struct Node {
        QSizeF size;
        QPointF centre;
    };

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Empty for none.
        QSizeF labelSize;
        QPointF labelCentre;
        QPainterPath course;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    Qt::Orientation flow = Qt::Vertical;
};

/// Fills in the centres and the courses, with the program `dot`. It waits for that until `isCancelled` says so.
[[nodiscard]] Result<Diagram> layOut(Diagram diagram, const std::function<bool()>& isCancelled);

} // namespace mimica
