#pragma once

#include "asmobj/model/syntax.h"

namespace mimica {

/// A line of a rule in the notation of ASM textbooks.
struct NotationLine {
    int depth = 0;
    std::string text;
    /// The ids of the rules that enclose this line, outermost first.
    std::vector<Id> rules;
};

/// Writes out all that an agent of a class runs: its class's rule, then each ancestor's rule, then their methods.
[[nodiscard]] std::vector<NotationLine> completeRuleOf(const Environment& environment, const std::string& className);
/// Writes out the formulas of the world variables, the Director's rule, and then the rule of each scene.
[[nodiscard]] std::vector<NotationLine> directorRuleOf(const Environment& environment);

} // namespace mimica
