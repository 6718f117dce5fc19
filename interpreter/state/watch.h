#pragma once

#include "interpreter/state/state.h"

#include <array>
#include <map>

// What one agent saw during a step, for "Why?". Recording it changes neither the state nor any random draw.

namespace mimica {

/// A rectangle on the stage, at any angle.
using Outline = std::array<Point, 4>;

/// A rule with an id that encloses the running rule, and the index of its part that was running.
struct EnclosingRule {
    Id rule = Id::None;
    std::size_t part = 0;
};

/// The outcome of testing a conditional rule once, with the reason if the test failed.
struct ConditionReading {
    /// The enclosing rules that have ids, outermost first.
    std::vector<EnclosingRule> path;
    /// Index into Program::origins.
    std::uint32_t origin = 0;
    bool held = false;
    /// How many of the predicates joined by "and", counted from the first, could be true together.
    std::size_t passed = 0;
    /// The first predicate that failed. If the condition held, this is the first predicate that has an id.
    Id predicate = Id::None;
    /// The agent that a negated search found, or that was found and then failed a test. It is 0 if there is none.
    AgentId culprit = 0;
    bool beyondEdge = false;
    /// The two sides of a failed comparison.
    std::optional<std::pair<Value, Value>> sides;
    /// The areas that the failed predicate searched. If the condition held, these are all of its areas.
    std::vector<Outline> areas;
};

/// Collects what one agent's rules did in a step. The caller sets `agent`, and the step fills in the rest.
struct Watch {
    AgentId agent = 0;
    /// Whether the scheduler let the agent run its rule.
    bool ran = false;
    /// The ids of the rules that the agent reached.
    std::set<Id> reached;
    std::vector<ConditionReading> readings;
    /// For the origin of each proposed firing, the enclosing rules, as in ConditionReading::path.
    std::map<std::uint32_t, std::vector<EnclosingRule>> firingPaths;
};

} // namespace mimica
