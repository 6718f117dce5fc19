#pragma once

#include "editor/core/widgets/popup.h"
#include "editor/core/workspace/workspace.h"

namespace mimica {

/// A popup with a class's speed and gravity, and whether it can be dragged and is followed by the view. Each change is
/// made at once.
class PhysicsForm : public Popup {
    Q_OBJECT

public:
    PhysicsForm(Workspace& workspace, Id type, QWidget* parent);
};

} // namespace mimica
