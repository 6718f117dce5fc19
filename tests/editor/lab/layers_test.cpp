#include "editor/lab/net/diagram.h"
#include "tests/support/catch.h"

#include <random>

using namespace mimica;

TEST_CASE("Without Graphviz, no two nodes overlap, and each edge joins its own two") {
    std::mt19937 random(1);
    for (int round = 0; round < 50; ++round) {
        Diagram diagram{.flow = round % 2 == 0 ? Qt::Vertical : Qt::Horizontal};
        std::generate_n(std::back_inserter(diagram.nodes), 1 + random() % 20,
                        [&] { return Diagram::Node{{20.0 + static_cast<double>(random() % 150), 30}}; });
        const auto anyNode = [&] { return random() % diagram.nodes.size(); };
        std::generate_n(std::back_inserter(diagram.edges), random() % 30,
                        [&] { return Diagram::Edge{anyNode(), anyNode()}; });
        diagram = layOutInLayers(diagram);
        const auto boxOf = [](const Diagram::Node& node) {
            QRectF box({}, node.size + QSizeF(1, 1));
            box.moveCenter(node.centre);
            return box;
        };
        for (const Diagram::Node& node : diagram.nodes) {
            CHECK(std::ranges::count_if(diagram.nodes,
                                        [&](const auto& other) { return boxOf(node).intersects(boxOf(other)); }) == 1);
        }
        for (const Diagram::Edge& edge : diagram.edges) {
            CHECK(boxOf(diagram.nodes[edge.from]).contains(edge.course.pointAtPercent(0)));
            CHECK(boxOf(diagram.nodes[edge.to]).contains(edge.course.currentPosition()));
        }
    }
}
