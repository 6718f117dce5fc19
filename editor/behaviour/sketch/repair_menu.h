#pragma once

#include "asmobj/visual/project/project.h"

#include <functional>

class QMenu;

namespace mimica {

/// Lists the parts that could stand for one that a rule misses. Where there are none, it says what to do.
void addReplacements(QMenu& menu, const Project& project, const NamedPart& missing, const std::vector<NamedPart>& parts,
                     const std::function<void(Id)>& choose);

} // namespace mimica
