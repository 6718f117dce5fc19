#pragma once

#include "tests/reference/world.h"

// The external functions. Arguments are in the order of the signature; an agent is given as its id.

namespace mimica::reference {

[[nodiscard]] Value sense(const World& world, const Input& input, const std::string& name,
                          const std::vector<Value>& arguments);

/// The agents of a class that a search finds, by id, or std::nullopt if it looks beyond a blocking edge.
[[nodiscard]] std::optional<std::vector<AgentNumber>> look(const World& world, const std::string& name,
                                                           const std::vector<Value>& arguments, std::uint32_t type);

} // namespace mimica::reference
