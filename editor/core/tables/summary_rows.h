#pragma once

#include "editor/core/tables/sheet.h"

namespace mimica::csv {

/// Finds the first selected row that seems to sum up those above it, such as a total or a mean. Returns that row and
/// the column of its label.
[[nodiscard]] std::optional<std::pair<std::size_t, qsizetype>> findSummary(const Sheet& sheet,
                                                                           const Selection& selection);

} // namespace mimica::csv
