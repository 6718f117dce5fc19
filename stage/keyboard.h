#pragma once

#include "asmobj/model/geometry.h"

#include <cstddef>
#include <optional>

class QKeyEvent;

namespace mimica {

/// The index in keyNames of the key of an event; none for a key that rules cannot test, and for a shortcut.
[[nodiscard]] std::optional<std::size_t> ruleKey(const QKeyEvent& event);

/// One cell's way on the screen for an arrow key, whatever is held with it; nothing for any other key.
[[nodiscard]] std::optional<Point> arrowOf(const QKeyEvent& event);

} // namespace mimica
