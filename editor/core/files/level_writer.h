#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

/// The stage as a text level of full-width rows.
///
/// A legend entry fits a cell when each of its placements matches a different agent there, and an empty entry
/// fits only an empty cell. The largest entry that fits is written, the first on a tie, and `?` where none does.
/// A placement matches by exact class, and by the rotation, picture and attributes in which the legend's
/// placements of that class differ.
[[nodiscard]] std::string writeLevel(const Program& program, const State& state);

} // namespace mimica
