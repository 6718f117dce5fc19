#pragma once

#include "interpreter/compile/program.h"

#include <QSizeF>

namespace mimica {

enum class Viewpoint : std::uint8_t { Third, First };

/// Where a stage is seen from. The two presets need only a viewpoint; lenses.h makes the others. In first person, the
/// point of interest is at the origin of the camera's coordinates, and `rotation` points right.
struct Camera {
    /// How it looks from the side: from so far behind the point of interest, and so high, up the picture.
    struct Tilt {
        double distance = 0;
        double height = 0;
        /// Perspective, and not parallel projection.
        bool converges = false;
    };

    Viewpoint viewpoint = Viewpoint::Third;
    AgentId subject = 0;
    Point position;
    double rotation = 0;
    /// At 1 it takes in as much as the whole scene. The presets have none.
    std::optional<double> zoom;
    /// None where it looks straight down.
    std::optional<Tilt> tilt;
    /// The character that it stands on, if any.
    AgentId host = 0;
    /// Its part of the picture, which goes from 0 to 1 each way.
    Box viewport{{}, {1, 1}};
    Lens::Shape shape = Lens::Shape::Rectangle;
    double opacity = 1;

    /// How much of the ground it takes in.
    [[nodiscard]] QSizeF fieldIn(const Box& ground, double grid) const;
    /// The reverse of toView().
    [[nodiscard]] Point fromView(Point seen, const Space& space) const {
        return viewpoint == Viewpoint::Third ? seen : space.wrapped(position + Rotation(rotation).apply(seen));
    }
    /// Takes the subject's place and rotation. Once the subject is gone, the camera stays where it was.
    void follow(const State& state);
    [[nodiscard]] Point toView(Point point, const Space& space) const {
        return toView(point, space, Rotation(rotation));
    }
    /// For loops: `turn` is made from `rotation`.
    [[nodiscard]] Point toView(Point point, const Space& space, const Rotation& turn) const {
        return viewpoint == Viewpoint::Third ? point : turn.undo(space.offset(position, point));
    }
};

/// Whom a first-person view follows unless told: the first character that listens to the keyboard, else the
/// first with a rule, else the first. 0 on an empty stage.
[[nodiscard]] AgentId likelySubject(const Program& program, const State& state);

/// Whether any character listens to the keyboard.
[[nodiscard]] bool isSteered(const Program& program);

} // namespace mimica
