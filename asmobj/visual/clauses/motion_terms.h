#pragma once

#include "asmobj/model/syntax.h"

namespace mimica {

/// The message that starts or stops one animated value. With Id::None for `motion`, the message starts or stops the
/// character and all its animated values that wait for a signal.
[[nodiscard]] Expression signalFor(bool starts, Id motion);

/// The smoothstep curve: it goes from 0 to 1 as `share` does, but slowly at both ends.
[[nodiscard]] Expression eased(const Expression& share);

} // namespace mimica
