#pragma once

#include "interpreter/learn/decision_list.h"
#include "interpreter/learn/rehearsal.h"

#include <unordered_map>

// Asks the interpreter where conditions hold, and where actions are right. The search knows nothing else about either.

namespace mimica::learning {

/// A set of examples for a branch as drawn, turned by one, two and three quarters, and mirrored.
using Views = std::array<Mask, 5>;

/// The views that a symmetry uses.
[[nodiscard]] Ways waysOf(const Views& views, Symmetry symmetry);

/// Finds out in which examples conditions hold, and remembers that.
class ConditionProbe {
public:
    /// The conditions are for a card of `owner`. Unless that runs early, they see what the early cards have done.
    ConditionProbe(Project project, Id owner, bool isEarly, std::vector<Expectation> expectations);

    [[nodiscard]] const std::vector<Expectation>& expectations() const { return mExpectations; }
    /// Ignores the branches' actions. Throws Failure.
    [[nodiscard]] std::vector<Views> measure(std::span<const Branch> branches, Frame frame);

private:
    Project mProject;
    Id mOwner;
    std::vector<Expectation> mExpectations;
    std::unordered_map<std::string, Mask> mKnown;
};

/// A branch to try in place of a card, in the examples where its conditions hold.
struct DeedTrial {
    Branch deed;
    Frame frame = Frame::World;
    Views fits{};
};

/// For each trial, the examples that are met with its branch in place of a card. With `needsAll`, it gives up at an
/// example that no trial meets, and leaves the earlier ones out. Throws Failure.
[[nodiscard]] std::vector<Views> measureDeeds(Project project, Id card, std::span<const DeedTrial> trials,
                                              std::span<const Expectation> expectations, bool needsAll);

} // namespace mimica::learning
