#pragma once

#include <xercesc/framework/XMLGrammarPool.hpp>

#include <optional>
#include <string>
#include <string_view>

// The services of Xerces-C++ other than parsing. Each starts the library if need be.

namespace mimica::xml {

/// Both schemas, compiled once and locked, so that any thread may parse with them.
[[nodiscard]] xercesc::XMLGrammarPool& grammars();

[[nodiscard]] std::string toUtf8(std::u16string_view text);

[[nodiscard]] std::string toBase64(std::string_view bytes);
[[nodiscard]] std::optional<std::string> fromBase64(const std::string& text);

} // namespace mimica::xml
