#pragma once

#include "interpreter/compile/program.h"

#include <QSizeF>

namespace mimica {

enum class Viewpoint : std::uint8_t { Third, First };

/// Where a stage is seen from. The third-person and first-person presets need only a viewpoint; lenses.h makes cameras
/// from camera characters. In first person, the point of interest is the origin of the camera's coordinates, and the
/// direction `rotation` points to the right.
struct Camera {
    /// The position of a camera that looks at the ground at an angle: `distance` behind the point of interest, and
    /// `height` above the ground. The line of sight runs up the picture.
    struct Tilt {
        double distance = 0;
        double height = 0;
        /// True for a perspective projection, false for a parallel one.
        bool isPerspective = false;
    };

    Viewpoint viewpoint = Viewpoint::Third;
    /// The agent that a first-person camera follows and turns with, or 0.
    AgentId subject = 0;
    Point position;
    double rotation = 0;
    /// At a zoom of 1 the camera sees an area the size of the whole scene. The presets have std::nullopt.
    std::optional<double> zoom;
    /// A camera without a tilt looks straight down.
    std::optional<Tilt> tilt;
    /// The character that the camera is attached to, or 0.
    AgentId host = 0;
    /// The camera's part of the picture, in coordinates from 0 to 1.
    Box viewport{{}, {1, 1}};
    Lens::Shape shape = Lens::Shape::Rectangle;
    double opacity = 1;
    /// The size of the area that the camera sees, in stage pixels, if that does not depend on the scene's size.
    std::optional<Point> fixedField;

    /// Returns the size of the area that the camera sees, in stage pixels.
    [[nodiscard]] QSizeF fieldIn(const Box& ground, double grid) const;
    /// The reverse of toView().
    [[nodiscard]] Point fromView(Point seen, const Space& space) const {
        return viewpoint == Viewpoint::Third ? seen : space.wrapped(position + Rotation(rotation).apply(seen));
    }
    /// Takes the subject's place and rotation. Once the subject is gone, the camera stays where it was.
    void follow(const State& state);
    /// Converts a point on the stage to the camera's coordinates.
    [[nodiscard]] Point toView(Point point, const Space& space) const {
        return toView(point, space, Rotation(rotation));
    }
    /// A faster overload for loops: `turn` must be Rotation(rotation), computed once by the caller.
    [[nodiscard]] Point toView(Point point, const Space& space, const Rotation& turn) const {
        return viewpoint == Viewpoint::Third ? point : turn.undo(space.offset(position, point));
    }
};

/// Picks the agent that a first-person view follows by default: the first that listens to the keyboard, else the first
/// with a rule, else the first of all. Cameras come last. Returns 0 on an empty stage.
[[nodiscard]] AgentId likelySubject(const Program& program, const State& state);

/// Whether any character listens to the keyboard.
[[nodiscard]] bool usesKeyboard(const Program& program);

} // namespace mimica
