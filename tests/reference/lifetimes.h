#pragma once

#include "tests/reference/world.h"

namespace mimica::reference {

/// Call this when a scene has just been laid out. `earlier` holds the agents of the previous scene.
void beginLifetimes(World& world, const std::map<AgentNumber, Agent>& earlier);
/// Call this after beginLifetimes(). `arrivals` holds the place at which each traveller arrives.
void admitTravellers(World& world, const std::map<AgentNumber, Agent>& earlier,
                     const std::map<AgentNumber, Point>& arrivals);
void passLifetimes(World& world);

} // namespace mimica::reference
