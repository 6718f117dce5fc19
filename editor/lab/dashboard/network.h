#pragma once

#include "interpreter/compile/program.h"

#include <QCoreApplication>

namespace mimica {

/// The world variables of a program, with all that feeds them and all that they feed, in columns.
struct Network {
    Q_DECLARE_TR_FUNCTIONS(mimica::Network)

public:
    struct Node {
        /// The name of one of art/icons.
        QString icon;
        QString name;
        /// The variable or class whose value it shows, if any.
        Id subject = Id::None;
        /// Every arrow that is not delayed goes to a higher one.
        int column = 0;
    };

    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Whether it carries an earlier value.
        bool isDelayed = false;
    };

    /// The variables come first, in their order.
    std::vector<Node> nodes;
    std::vector<Arrow> arrows;

    [[nodiscard]] static Network of(const Program& program);
};

} // namespace mimica
