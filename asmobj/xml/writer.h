#pragma once

#include "asmobj/support/id.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mimica::xml {

/// Writes indented XML in UTF-8, one element a line. An element's attributes must be written directly after its open().
class Writer {
public:
    /// A writer that has begun with the XML declaration.
    [[nodiscard]] static Writer forDocument();

    /// Starts an element. `name` is not copied, so it must stay valid until the element is closed.
    Writer& open(std::string_view name);
    void close();
    /// Closes an element that holds only `text`.
    void closeWith(std::string_view text);
    void leaf(std::string_view name, std::string_view text) { open(name).closeWith(text); }

    Writer& attribute(std::string_view name, std::string_view value);
    Writer& number(std::string_view name, double value);
    /// These leave the attribute out if its value is an empty text, Id::None, or `usual`, which is the schema's
    /// default.
    Writer& optional(std::string_view name, std::string_view value);
    Writer& optional(std::string_view name, Id value);
    Writer& number(std::string_view name, double value, double usual);
    Writer& flag(std::string_view name, bool value, bool usual = false);

    /// The first text that had a character which XML cannot hold, in the cleaned form that was written. A vertical tab
    /// or a form feed becomes a line end, which is what word processors mean by it. Other such characters are left out.
    [[nodiscard]] const std::optional<std::string>& firstUnwritable() const { return mFirstUnwritable; }
    [[nodiscard]] std::string take() { return std::move(mBytes); }

private:
    void indent();
    void escape(std::string_view text, bool inAttribute);

    std::string mBytes;
    std::vector<std::string_view> mOpen;
    bool mInStartTag = false;
    std::optional<std::string> mFirstUnwritable;
};

} // namespace mimica::xml
