#include "asmobj/visual/clauses/timing.h"

#include "asmobj/visual/clauses/areas.h"

#include <algorithm>
#include <set>

namespace mimica {

namespace {

/// Adds what a branch's own actions do to `timing`, and the methods that it calls to `called`.
void addTiming(const Branch& branch, Timing& timing, std::vector<Id>& called) {
    timing.asksAboutTouch = timing.asksAboutTouch || std::ranges::any_of(branch.conditions, isTouch);
    for (const Clause& action : branch.actions) {
        if (action.isCall()) {
            called.push_back(action.reference("method"));
        } else if (action.who() == Id::None && action.has("first")) {
            (action.flag("first") ? timing.turnsFirst : timing.turnsLate) = true;
        } else if (action.who() == Id::None && action.kind->moves) {
            timing.moves = true;
        }
    }
}

} // namespace

Timing& Timing::operator|=(const Timing& other) {
    return *this = {turnsFirst || other.turnsFirst, turnsLate || other.turnsLate,
                    asksAboutTouch || other.asksAboutTouch, moves || other.moves};
}

Timing Timings::of(const Branch& branch) {
    Timing timing;
    std::vector<Id> called;
    addTiming(branch, timing, called);
    std::ranges::for_each(called, [&](Id method) { timing |= ofAllIn(method); });
    return timing;
}

Timing Timings::of(const Card& card) {
    Timing timing;
    std::ranges::for_each(card.branches, [&](const Branch& branch) { timing |= of(branch); });
    return timing;
}

Timing Timings::deciding(const CharacterClass& owner, const Card& card) {
    // The Director comes before everybody anyway.
    if (owner.id == directorId) {
        return {};
    }
    const Group* group = owner.findGroup(card.group);
    if (group == nullptr || (group->method() == Id::None && group->mode == Group::Mode::All)) {
        return of(card);
    }
    return ofAllIn(group->method() == Id::None ? group->id : group->method());
}

Timing Timings::ofAllIn(Id id) {
    const auto [known, isNew] = mKnown.try_emplace(id);
    // Methods may call each other in a circle.
    std::set<Id> seen;
    for (std::vector<Id> open(isNew ? 1 : 0, id); !open.empty();) {
        const Id next = open.back();
        open.pop_back();
        if (!seen.insert(next).second) {
            continue;
        }
        for (const CharacterClass& type : mProject.classes) {
            const Group* group = type.findGroup(next) != nullptr ? type.findGroup(next) : type.versionOf(next);
            for (const Card* card : group == nullptr ? std::vector<const Card*>() : type.cardsIn(group->id)) {
                std::ranges::for_each(card->branches, [&](const Branch& one) { addTiming(one, known->second, open); });
            }
        }
    }
    return known->second;
}

} // namespace mimica
