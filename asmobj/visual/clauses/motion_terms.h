#pragma once

#include "asmobj/model/syntax.h"

namespace mimica {

/// The message that starts or stops one animated value, or with none, a character and all that wait for a signal.
[[nodiscard]] Expression signalFor(bool starts, Id motion);

/// From 0 to 1 as `share` goes, slowly at both ends.
[[nodiscard]] Expression eased(const Expression& share);

} // namespace mimica
