#pragma once

#include "interpreter/compile/program.h"

#include <algorithm>
#include <bitset>

namespace mimica {

/// Describes which values of a step counter a program can tell apart.
struct CounterResolution {
    /// The program can tell apart all counts below `horizon`. From there on, only the remainder by `period` matters.
    std::uint64_t horizon = 0;
    std::uint64_t period = 1;

    /// The lowest count that the program cannot tell from `count`.
    [[nodiscard]] std::uint64_t reduced(std::uint64_t count) const {
        return count < horizon ? count : horizon + (count - horizon) % period;
    }
    [[nodiscard]] bool isBlind() const { return horizon == 0 && period == 1; }

    void seeUpTo(double count);
    void seeEvery(std::uint64_t steps);
    void seeAll() { horizon = std::numeric_limits<std::uint64_t>::max(); }
};

/// What a program's rules can depend on, besides positions and the classes' own attributes. Everything else is ignored
/// when states are compared. This may include more than the rules really depend on, but never less.
struct Sensitivity {
    explicit Sensitivity(const Program& program);

    /// Whether rules can depend on the attribute in a slot. Many programs set rotations or pictures only for display.
    [[nodiscard]] bool reads(std::uint32_t index) const {
        return index == slot::rotation ? readsRotations : index != slot::image || readsPictures;
    }

    [[nodiscard]] std::bitset<keyCount> keys() const { return presses | holds; }
    [[nodiscard]] bool readsClicks() const { return readsStageClicks || std::ranges::count(clickable, true) > 0; }

    /// The keys that rules test for being pressed, and for being held.
    std::bitset<keyCount> presses;
    std::bitset<keyCount> holds;
    /// For each class, whether a rule tests for a click on one of its characters.
    std::vector<bool> clickable;
    /// Whether a rule tests for a click anywhere.
    bool readsStageClicks = false;
    /// Whether a scene's rule, which looks at the new state, tests a key or a click. So may a rule test a click after
    /// early rules have changed the state.
    bool readsInputLate = false;
    /// Whether a rule calls a function that does not say what it reads.
    bool readsAnything = false;
    bool readsRotations = false;
    bool readsPictures = false;
    bool readsIds = false;
    /// Whether rules read where characters started, and where they were before their last move.
    bool readsStarts = false;
    bool readsMeetings = false;
    CounterResolution step;
    CounterResolution sceneAge;
    /// The resolution of the agents' ages, for each class.
    std::vector<CounterResolution> ages;
    /// For each world variable, whether it is an input or some rule depends on it.
    std::vector<bool> variables;
    /// Whether a rule depends on an earlier value.
    bool looksBack = false;
    /// Whether a rule depends on a value that a gadget sets.
    bool readsDashboard = false;
    /// Whether a rule asks the player a question.
    bool asks = false;
};

} // namespace mimica
