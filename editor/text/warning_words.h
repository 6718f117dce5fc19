#pragma once

#include "asmobj/visual/warnings.h"

#include <QString>

namespace mimica {

[[nodiscard]] QString describe(const Project& project, const Warning& warning);

} // namespace mimica
