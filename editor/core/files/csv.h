#pragma once

#include "asmobj/model/value.h"

#include <QString>

#include <string>
#include <variant>
#include <vector>

namespace mimica::csv {

using Cell = std::variant<QString, double>;
using Row = std::vector<Cell>;

/// Empty where there is no value.
[[nodiscard]] Cell cellOf(const std::optional<Value>& value);

/// One record of RFC 4180, in UTF-8 and with its line end. Wherever a spreadsheet might take a text for a formula,
/// it gets an apostrophe in front.
[[nodiscard]] std::string record(const Row& row);

/// Whether Excel would garble a text, unless its file begins with a byte-order mark.
[[nodiscard]] bool needsMark(std::string_view records);
/// Records as a file holds them: after that mark where they need it, and only there, since some programs stumble
/// over it.
[[nodiscard]] std::string fileOf(const std::string& records);

} // namespace mimica::csv
