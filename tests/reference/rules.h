#pragma once

#include "tests/reference/world.h"

namespace mimica::reference {

/// One thing that a firing does.
struct Deed {
    const Rule* rule;
    /// Whom it changes or creates. A newborn's number is that of its deed in the firing, from -1 down.
    Who who = 0;
    /// The value of an update or addition, or a command's arguments.
    std::vector<Value> values;
};

struct Firing {
    Who actor = 0;
    std::vector<Deed> deeds;
};

/// The firings of an agent's complete rule, in their order.
[[nodiscard]] std::vector<Firing> propose(const World& world, const Input& input, Who actor);
/// Those of a rule that has no `this`.
[[nodiscard]] std::vector<Firing> propose(const World& world, const Input& input, const Rule& rule);

/// See World::places.
[[nodiscard]] std::map<const void*, std::uint64_t> numberPlaces(const Environment& environment);

} // namespace mimica::reference
