#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

// A new project takes five steps a second, which suits moves of a whole cell. The pointer, bouncing and gravity need
// many more, so a project that takes them up is made smooth, if it can keep its pace.

/// The steps a second of a smooth project.
inline constexpr double smoothSpeed = 30;

/// Whether a project takes many steps a second for the sake of the pointer, speed or gravity, and not to hurry a
/// simulation.
[[nodiscard]] bool isSmooth(const Project& project);

/// Whether a branch can fire in step after step, because it waits for no press, click, meeting, message or moment.
[[nodiscard]] bool repeats(const Branch& branch);

/// Raises the speed of a slow project that uses the pointer, speed or gravity, and rewrites its cards so that they go
/// on at the same pace. A project in which anything else goes by steps is left alone.
void makeSmooth(Project& project);

} // namespace mimica
