#pragma once

#include "editor/core/files/csv.h"
#include "interpreter/analysis/sweep.h"

// The columns of a sweep's results, in the window and in files: run, seed, each varied name, steps, each measure.

namespace mimica {

[[nodiscard]] csv::Row headerOf(const Sweep& sweep);
[[nodiscard]] csv::Row cellsOf(const Sweep::Row& row);

} // namespace mimica
