#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mimica {

// In a label, a speech, a question or an ending, "{score}" stands for the value of that name, and "{{" for a brace. A
// name that no value has is shown as it is written, with its braces.

struct TemplatePart {
    /// Plain text, or a name without its braces.
    std::string text;
    bool isName = false;

    bool operator==(const TemplatePart&) const = default;
};

[[nodiscard]] std::vector<TemplatePart> splitTemplate(std::string_view text);

/// The template that shows `text` as it is.
[[nodiscard]] std::string literalTemplate(std::string_view text);

/// Replaces each name by what `rename` gives for it, and leaves the rest as it is written.
[[nodiscard]] std::string renameInTemplate(std::string_view text,
                                           const std::function<std::string(const std::string&)>& rename);

} // namespace mimica
