#pragma once

#include "asmobj/model/syntax.h"

namespace mimica {

/// A line of a rule in the notation of ASM textbooks.
struct NotationLine {
    int depth = 0;
    std::string text;
    /// The ids of the rules that it is inside, outermost first.
    std::vector<Id> rules;
};

/// All that an agent of a class runs: its own rule, then each ancestor's, then their methods.
[[nodiscard]] std::vector<NotationLine> completeRuleOf(const Environment& environment, const std::string& className);
[[nodiscard]] std::vector<NotationLine> directorRuleOf(const Environment& environment);

} // namespace mimica
