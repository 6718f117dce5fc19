#pragma once

#include "interpreter/compile/program.h"

#include <QCoreApplication>

namespace mimica {

/// A program's world variables, with everything that writes or reads them, arranged in columns. The studio calls it the
/// "Network of values".
struct DependencyGraph {
    Q_DECLARE_TR_FUNCTIONS(mimica::DependencyGraph)

public:
    struct Node {
        /// The name of an icon in art/icons.
        QString icon;
        QString name;
        /// The variable or class whose value the node shows, or Id::None.
        Id subject = Id::None;
        /// Every arrow that is not delayed leads to a higher column.
        int column = 0;
    };

    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Whether the arrow carries a value from an earlier step.
        bool isDelayed = false;
    };

    /// The world variables come first, in the program's order.
    std::vector<Node> nodes;
    std::vector<Arrow> arrows;

    [[nodiscard]] static DependencyGraph of(const Program& program);
};

} // namespace mimica
