#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Makes conditions such as the Director's the rule of an extra scene that never runs, so that they are compiled with
/// the rest and disturb nothing. That rule proposes something just when they hold. Returns the index of the scene.
std::size_t addProbe(Project& project, const Branch& conditions);

} // namespace mimica
