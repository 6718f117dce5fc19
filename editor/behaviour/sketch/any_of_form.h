#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"
#include "editor/core/widgets/popup.h"

namespace mimica {

/// A popup for ticking the conditions that belong to an "any of these" group. A group that is left empty is removed.
class AnyOfForm : public Popup {
    Q_OBJECT

public:
    AnyOfForm(const Sketch& sketch, const Clause& group, const std::function<void(const Change&)>& apply,
              QWidget* parent);
};

} // namespace mimica
