#pragma once

#include "asmobj/support/diagnostic.h"

#include <QString>

// Tables, levels and key scripts are plain text, which says nothing of its encoding. All are decoded here.

namespace mimica {

/// A text in whatever encoding it was saved, as UTF-8 without a byte-order mark. What is no text is refused.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes);
/// The same, of a file.
[[nodiscard]] Result<std::string> readText(const QString& path);

} // namespace mimica
