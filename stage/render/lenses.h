#pragma once

#include "stage/render/camera.h"

// Makes Cameras from camera characters, which are those whose class has a Lens.

namespace mimica {

/// Which cameras a window or a film looks through.
struct CameraChoice {
    /// A preset viewpoint, or std::nullopt to use the project's own cameras.
    std::optional<Viewpoint> preset;
    /// The class name of the only camera to use, or empty to use all the cameras on the stage.
    std::string camera;
    /// Whether the first-person preset looks through its character's eyes, in perspective, instead of from above.
    bool isThroughEyes = false;

    bool operator==(const CameraChoice&) const = default;
};

/// Returns the cameras on the stage from back to front, up to limits::camerasAtOnce. If `only` names a camera class,
/// returns just that camera, filling the picture; it need not be on the stage, and then stands in the middle. If no
/// camera is on the stage, there is one that scrolls with the oldest character that the view follows. The result is
/// empty if there is neither, or if `only` is not a camera class.
[[nodiscard]] std::vector<Camera> camerasOf(const Program& program, const State& state, const std::string& only = {});

/// Gives the cameras for one state after another. When the character that the view follows has gone, the view stays
/// where it was until the scene ends.
class CameraTracker {
public:
    [[nodiscard]] std::vector<Camera> camerasFor(const Program& program, const State& state, const std::string& only);

private:
    /// The last camera that scrolled with a character, and when it did so.
    struct Sighting {
        Camera camera;
        std::size_t scene = 0;
        std::uint64_t sceneStart = 0;
        std::uint64_t step = 0;
    };

    std::optional<Sighting> mLast;
};

/// A camera in perspective that looks ahead from the head of a first-person camera's subject.
[[nodiscard]] Camera eyesOf(const Camera& firstPerson, double grid);

/// Returns the names of the classes that are cameras.
[[nodiscard]] std::vector<std::string> cameraNames(const Program& program);

/// Throws Failure if the choice names a camera that the program does not have.
void requireCamera(const Program& program, const CameraChoice& cameraChoice);

/// Returns the state without its camera characters, which an audience must not see.
[[nodiscard]] State withoutCameras(const Program& program, State state);

} // namespace mimica
