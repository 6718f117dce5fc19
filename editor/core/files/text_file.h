#pragma once

#include "asmobj/support/diagnostic.h"

#include <QString>

// Tables, levels and key scripts are plain text, which says nothing of its encoding. All are decoded here.

namespace mimica {

/// Detects the encoding of a text, and converts it to UTF-8 without a byte-order mark. Binary data is refused.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes);
/// Reads a file and decodes it with decodeText().
[[nodiscard]] Result<std::string> readText(const QString& path);

} // namespace mimica
