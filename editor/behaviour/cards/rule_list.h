#pragma once

#include "asmobj/visual/project/project.h"

#include <QString>

#include <set>
#include <vector>

namespace mimica {

/// One line in the list of rules.
struct RuleEntry {
    enum class Kind : std::uint8_t {
        /// The heading above the rules of an ancestor, or above those that a search has found in a class.
        Class,
        /// The class's camera, lifetime and animated values.
        Acting,
        Group,
        Card,
        /// The heading above the class's examples, and one of those.
        Examples,
        Example,
    };

    Kind kind{};
    Id owner = Id::None;
    /// The id of the class, the card or the group. For a scene's goals, it is the scene's.
    Id id = Id::None;
    /// The class that a card is shown for.
    Id viewer = Id::None;
    /// The place of an example among those of its class.
    std::size_t index = 0;
};

/// Lists the rules of a class in the order in which they run, and then those that it inherits. Of a class or a group
/// whose id is in `folded`, it lists only the heading.
[[nodiscard]] std::vector<RuleEntry> rulesOf(const Project& project, Id type, const std::set<Id>& folded);

/// Lists the cards of all classes that have every word of `words` in their sentences, names or notes, or in the name of
/// their class. Capitals and accents do not matter.
[[nodiscard]] std::vector<RuleEntry> rulesWith(const Project& project, const QString& words);

} // namespace mimica
