#pragma once

#include "asmobj/visual/project/project.h"

// A storyboard plays a project's scenes in order, each until its time is up or a message is sent; see SceneEnding.

namespace mimica {

/// Appends a rule to each scene that has an ending, after the scene's goals. That rule goes to the next scene, or stops
/// the run after the last one. Throws Failure.
void addSceneEndings(const Project& project, std::vector<NamedRule>& sceneRules);

/// The most steps that the scenes from `firstScene` on can take, or std::nullopt if any of them has no time limit.
[[nodiscard]] std::optional<std::uint64_t> lengthOf(const Project& project, std::size_t firstScene);

} // namespace mimica
