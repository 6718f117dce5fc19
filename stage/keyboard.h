#pragma once

#include <cstddef>
#include <optional>

class QKeyEvent;

namespace mimica {

/// The index in keyNames of the key of an event; none for a key that rules cannot test, and for a shortcut.
[[nodiscard]] std::optional<std::size_t> ruleKey(const QKeyEvent& event);

} // namespace mimica
