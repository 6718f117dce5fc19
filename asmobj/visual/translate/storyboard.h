#pragma once

#include "asmobj/visual/project/project.h"

// A project's scenes in their order, each shot until its time is up or a message is sent.

namespace mimica {

/// Adds to each scene's own rule, after its goals, what ends the scene. It throws Failure.
void addShooting(const Project& project, std::vector<NamedRule>& sceneRules);

/// The most steps that the scenes from one on take, where each is shot for a set time.
[[nodiscard]] std::optional<std::uint64_t> lengthOf(const Project& project, std::size_t firstScene);

} // namespace mimica
