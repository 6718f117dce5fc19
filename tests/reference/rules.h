#pragma once

#include "tests/reference/world.h"

namespace mimica::reference {

/// One thing that a firing does.
struct ProposedEffect {
    const Rule* rule;
    /// The agent that is changed or created. A newborn's number is -1 minus the index of the effect that creates it.
    AgentNumber who = 0;
    /// The value of an update or addition, or a command's arguments.
    std::vector<Value> values;
};

struct Firing {
    AgentNumber actor = 0;
    std::vector<ProposedEffect> effects;
};

/// The firings of one of the two rules of an agent's class and its ancestors, in their order.
[[nodiscard]] std::vector<Firing> propose(const World& world, const Input& input, AgentNumber actor,
                                          Rule ClassDefinition::* rule);
/// The firings of a rule that has no `this`, in their order.
[[nodiscard]] std::vector<Firing> propose(const World& world, const Input& input, const Rule& rule);

/// See World::places.
[[nodiscard]] std::map<const void*, std::uint64_t> numberPlaces(const Environment& environment);

} // namespace mimica::reference
