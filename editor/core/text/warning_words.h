#pragma once

#include "asmobj/visual/check/warnings.h"

#include <QString>

namespace mimica {

[[nodiscard]] QString describe(const Project& project, const Warning& warning);
/// Says what a broken card cannot run without.
[[nodiscard]] QString whatIsMissing(const Project& project, const Card& card);

} // namespace mimica
