#pragma once

#include "asmobj/support/id.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mimica::xml {

/// Writes indented UTF-8, one element a line. Attributes follow open() directly.
class Writer {
public:
    /// A writer that has begun with the XML declaration.
    [[nodiscard]] static Writer forDocument();

    /// `name` must live until its close().
    Writer& open(std::string_view name);
    void close();
    /// Closes an element that holds only `text`.
    void closeWith(std::string_view text);
    void leaf(std::string_view name, std::string_view text) { open(name).closeWith(text); }

    Writer& attribute(std::string_view name, std::string_view value);
    Writer& number(std::string_view name, double value);
    /// These leave out an empty text, no id, and a value that is the schema's default.
    Writer& optional(std::string_view name, std::string_view value);
    Writer& optional(std::string_view name, Id value);
    Writer& number(std::string_view name, double value, double usual);
    Writer& flag(std::string_view name, bool value, bool usual = false);

    /// The first text with a character that XML cannot hold, as it was written: with a line end for a vertical tab or
    /// a form feed, by which word processors mean one, and without any other.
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
