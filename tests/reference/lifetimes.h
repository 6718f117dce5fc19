#pragma once

#include "tests/reference/world.h"

namespace mimica::reference {

/// For a scene that has just been laid out, with the agents of the one before.
void beginLifetimes(World& world, const std::map<Who, Agent>& earlier);
void passLifetimes(World& world);

} // namespace mimica::reference
