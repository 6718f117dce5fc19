#include "asmobj/visual/clauses/areas.h"

#include <algorithm>

namespace mimica {

Box boxOf(const Clause& area) {
    return Box::around(area.offset(), {area.number("width"), area.number("height")});
}

bool meansNobody(const Clause& area) {
    return area.negated && area.reference("class") == rootClassId && area.text("amount") == "some";
}

bool isTouch(const Clause& clause) {
    return clause.isSearch() && clause.text("range") == "touch";
}

bool asksAboutTouch(const Project& project) {
    const auto inBranch = [](const Branch& branch) { return std::ranges::any_of(branch.conditions, isTouch); };
    const auto inCard = [&](const Card& card) { return std::ranges::any_of(card.branches, inBranch); };
    return std::ranges::any_of(project.cardOwners(),
                               [&](const CharacterClass* type) { return std::ranges::any_of(type->cards, inCard); }) ||
           std::ranges::any_of(project.netEvents, inBranch) ||
           (project.challenge && std::ranges::any_of(project.challenge->goals, inBranch, &Goal::branch));
}

bool isPlainArea(const Clause& clause) {
    return clause.isSearch() && clause.text("range") == "area" && clause.text("amount") == "some";
}

} // namespace mimica
