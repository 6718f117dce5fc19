#pragma once

#include "interpreter/state/state.h"

#include <array>
#include <map>

// What one agent saw during a step, for "Why?". Keeping it changes nothing and draws no other random number.

namespace mimica {

/// A rectangle on the stage, at any angle.
using Outline = std::array<Point, 4>;

/// A rule with an id, and which of its parts was running.
struct Enclosure {
    Id rule = Id::None;
    std::size_t part = 0;
};

/// One test of a conditional rule.
struct Reading {
    /// The rules with ids that it was inside, outermost first.
    std::vector<Enclosure> path;
    /// Index into Program::origins.
    std::uint32_t origin = 0;
    bool held = false;
    /// How many of the predicates that "and" joins were true together.
    std::size_t passed = 0;
    /// The first one that was not; where all were, the first that has an id.
    Id predicate = Id::None;
    /// The agent that a negated search found, or that was found and then failed a test.
    AgentId culprit = 0;
    bool beyondEdge = false;
    /// What the first side of a failed comparison came to.
    std::optional<Value> value;
    /// The areas of the predicate that failed; where none did, all.
    std::vector<Outline> areas;
};

struct Watch {
    AgentId agent = 0;
    /// Whether the scheduler let it run its rule.
    bool ran = false;
    /// The rules with ids that it came to.
    std::set<Id> reached;
    std::vector<Reading> readings;
    /// By the origin of each firing that it proposed: the rules that it was inside, as in Reading::path.
    std::map<std::uint32_t, std::vector<Enclosure>> firingPaths;
};

} // namespace mimica
