#pragma once

#include "asmobj/model/value.h"

#include <QString>

#include <string>
#include <variant>
#include <vector>

namespace mimica::csv {

using Cell = std::variant<QString, double>;
using Row = std::vector<Cell>;

/// Returns an empty cell for std::nullopt.
[[nodiscard]] Cell cellOf(const std::optional<Value>& value);

/// Formats one RFC 4180 record in UTF-8, with its line end. A text that a spreadsheet might take for a formula gets an
/// apostrophe in front.
[[nodiscard]] std::string record(const Row& row);

/// Whether Excel would garble a text, unless its file begins with a byte-order mark.
[[nodiscard]] bool needsByteOrderMark(std::string_view records);
/// Returns the contents of a CSV file of these records. A byte-order mark is added only if they need one, since some
/// programs cannot handle it.
[[nodiscard]] std::string fileOf(const std::string& records);

} // namespace mimica::csv
