#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"
#include "editor/core/widgets/popup.h"

namespace mimica {

/// Ticks the conditions of which one is enough.
class AnyOfForm : public Popup {
    Q_OBJECT

public:
    AnyOfForm(const Sketch& sketch, const Clause& group, const std::function<void(const Change&)>& apply,
              QWidget* parent);
};

} // namespace mimica
