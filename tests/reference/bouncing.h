#pragma once

#include "tests/reference/world.h"

// The functions Clearance, EdgeRebound and Rebound.

namespace mimica::reference {

[[nodiscard]] double clearanceOf(const World& world, AgentNumber who, double heading, double distance, bool solids);

struct Bounce {
    Point normal;
    Point place;
    double facingBefore = 0;
    double facingAfter = 0;
    double moment = 1;

    [[nodiscard]] double part(const std::string& name) const;
};

[[nodiscard]] Bounce bounceOffEdges(const World& world, const Agent& agent, double within);
[[nodiscard]] Bounce bounceOff(const World& world, const Agent& agent, const Agent& other, bool aims);

} // namespace mimica::reference
