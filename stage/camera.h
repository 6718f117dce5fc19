#pragma once

#include "interpreter/program.h"

namespace mimica {

enum class Viewpoint : std::uint8_t { Third, First };

/// Where a stage is seen from. In first person its subject is at the origin, facing right.
struct Camera {
    Viewpoint viewpoint = Viewpoint::Third;
    AgentId subject = 0;
    Point position;
    double rotation = 0;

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
