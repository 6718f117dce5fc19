#pragma once

#include "asmobj/visual/project/project.h"

#include <functional>

class QMenu;

namespace mimica {

/// Adds a menu entry for each of `parts`, which could replace the part that a rule has lost. If `parts` is empty, it
/// adds a disabled hint instead.
void addReplacements(QMenu& menu, const Project& project, const NamedPart& missing, const std::vector<NamedPart>& parts,
                     const std::function<void(Id)>& choose);

} // namespace mimica
