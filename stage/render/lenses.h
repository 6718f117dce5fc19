#pragma once

#include "stage/render/camera.h"

// What the characters that are cameras see.

namespace mimica {

/// What a picture is seen through.
struct Vantage {
    /// Without one, the project's own cameras.
    std::optional<Viewpoint> preset;
    /// The class of the only one to use; empty for all that are on the stage.
    std::string camera;

    bool operator==(const Vantage&) const = default;
};

/// Those on the stage, from back to front. One that is named fills the picture, and need not be on the stage: it then
/// stands in the middle. Empty where there are none, or the name is not a camera's.
[[nodiscard]] std::vector<Camera> camerasOf(const Program& program, const State& state, const std::string& only = {});

/// The classes that are cameras.
[[nodiscard]] std::vector<std::string> cameraNames(const Program& program);

/// Throws Failure where a vantage names a camera that the program does not have.
void requireCamera(const Program& program, const Vantage& vantage);

/// What an audience sees.
[[nodiscard]] State withoutCameras(const Program& program, State state);

} // namespace mimica
