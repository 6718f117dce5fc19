#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Adds a probe, with which callers can test conditions that have no actor. The conditions become the rule of an extra
/// scene that never runs, so they are compiled with the rest and disturb nothing. That rule proposes a firing exactly
/// when they hold. Returns the index of the scene.
std::size_t addProbe(Project& project, const Branch& conditions);

} // namespace mimica
