#pragma once

#include "asmobj/visual/project.h"

// A project's scenes in their order, each shot until its time is up or a message is sent.

namespace mimica {

/// Adds to each scene's own rule, after its goals, what ends the scene. It throws Failure.
void addShooting(const Project& project, std::vector<NamedRule>& sceneRules);

/// Whether the scenes from one on follow each other by themselves, and the last ends the run.
[[nodiscard]] bool endsByItself(const Project& project, std::size_t firstScene);

} // namespace mimica
