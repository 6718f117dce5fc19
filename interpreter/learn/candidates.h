#pragma once

#include "interpreter/learn/card_search.h"
#include "interpreter/support/task.h"

namespace mimica {

struct LearningOptions {
    /// The classes whose cards and parents must stay as they are.
    std::set<Id> locked;
    /// Names for a family and for a method, should a proposal need a new one.
    std::string familyName = "Family";
    std::string methodName = "Own way";
};

namespace learning {

/// Changes to the cards of a class and its relatives that meet all of `expectations`, the cheapest first. The
/// interpreter has checked each. Throws Failure.
[[nodiscard]] Task<std::vector<Candidate>>
candidatesFor(Project project, Id type, std::vector<Expectation> expectations, LearningOptions options);

} // namespace learning
} // namespace mimica
