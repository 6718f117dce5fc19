#pragma once

#include "editor/core/tables/sheet.h"

namespace mimica::csv {

/// The first selected row that seems to sum up those above it, such as a total or a mean, and the column that says so.
[[nodiscard]] std::optional<std::pair<std::size_t, qsizetype>> findSummary(const Sheet& sheet,
                                                                           const Selection& selection);

} // namespace mimica::csv
