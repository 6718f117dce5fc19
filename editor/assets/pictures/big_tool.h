#pragma once

#include "editor/core/widgets/controls.h"

namespace mimica {

/// A button with a large icon over its name.
[[nodiscard]] QToolButton* bigTool(const QString& icon, const QString& text, const controls::Callback& onClick);

} // namespace mimica
