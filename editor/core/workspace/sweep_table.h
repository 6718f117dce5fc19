#pragma once

#include "editor/core/files/csv.h"
#include "interpreter/analysis/sweep.h"

// The columns of a sweep's results, in the window and in files: run, seed, each varied name, steps, each measure.

namespace mimica {

[[nodiscard]] csv::Row headerOf(const Sweep& sweep);
/// The measures at the end of a run.
[[nodiscard]] csv::Row cellsOf(const Sweep::Row& row);
/// The records of a run in a file: one for each time that it was measured, with the steps that it had taken then.
[[nodiscard]] std::string recordsOf(const Sweep& sweep, const Sweep::Row& row);

} // namespace mimica
