#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

namespace mimica {

/// The Hierarchy Editor: the tree diagram, and under it the selected class's form and attributes.
class HierarchyPane : public QWidget {
    Q_OBJECT

public:
    explicit HierarchyPane(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user wants to see the rules of the selected class.
    void rulesWanted();
    void closed();
};

} // namespace mimica
