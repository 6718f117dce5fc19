#include "asmobj/visual/edit/duplicate_cards.h"

#include "asmobj/visual/edit/edits.h"

#include <algorithm>

namespace mimica {
namespace {

/// Sorts a card's clauses by kind and renumbers it, so that cards compare equal if they differ only in their own ids
/// and in the order of their kinds of clause.
Card normalForm(Card card) {
    for (Branch& branch : card.branches) {
        for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
            std::ranges::stable_sort(*clauses, {}, [](const Clause& one) { return one.kind->name; });
        }
    }
    card.name.clear();
    card.note.clear();
    Project counter;
    return edits::renumbered(counter, std::move(card));
}

} // namespace

std::vector<Id> duplicateCardsOf(const Project& project, Id card) {
    const CharacterClass& owner = *project.ownerOf(card);
    const Card own = normalForm(*project.findCard(card));
    std::vector<Id> duplicates;
    if (own.group != Id::None || own.branches.front().actions.empty() || owner.parent == Id::None) {
        return duplicates;
    }
    for (const CharacterClass& sibling : project.classes) {
        if (sibling.parent == owner.parent && sibling.id != owner.id) {
            if (const auto duplicate = std::ranges::find(sibling.cards, own, normalForm);
                duplicate != sibling.cards.end()) {
                duplicates.push_back(duplicate->id);
            }
        }
    }
    return duplicates;
}

Id mergeDuplicateCards(Project& project, Id card, const std::string& family) {
    std::vector<Id> cards = duplicateCardsOf(project, card);
    cards.push_back(card);
    Id parent = project.ownerOf(card)->parent;
    if (parent == rootClassId) {
        std::vector<std::string> taken;
        std::ranges::transform(project.classes, std::back_inserter(taken), &CharacterClass::name);
        parent = edits::addClass(project, edits::freshName(family, taken), rootClassId);
        for (const Id member : cards) {
            project.classAt(project.ownerOf(member)->id).parent = parent;
        }
    }
    std::ranges::for_each(std::span(cards).first(cards.size() - 1),
                          [&](Id duplicate) { edits::deleteCard(project, duplicate); });
    edits::moveCard(project, card, parent, 0);
    return parent;
}

} // namespace mimica
