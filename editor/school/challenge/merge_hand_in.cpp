#include "editor/school/challenge/merge_hand_in.h"

#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/mend.h"
#include "editor/core/document/locks.h"

#include <algorithm>
#include <set>

namespace mimica {
namespace {

/// Adds the pupil's new parts to `parts`, and replaces each existing part that `isPupilOwned` accepts with the pupil's
/// version.
template <typename Part, typename Test>
void merge(std::vector<Part>& parts, const std::vector<Part>& pupils, const Test& isPupilOwned) {
    for (const Part& part : pupils) {
        if (const auto known = std::ranges::find(parts, part.id, &Part::id); known == parts.end()) {
            parts.push_back(part);
        } else if (isPupilOwned(*known)) {
            *known = part;
        }
    }
}

std::vector<Id> idsIn(const Card& card) {
    std::vector<Id> ids{card.id};
    for (const Branch& branch : card.branches) {
        ids.push_back(branch.id);
        std::ranges::transform(branch.conditions, std::back_inserter(ids), &Clause::id);
        std::ranges::transform(branch.actions, std::back_inserter(ids), &Clause::id);
    }
    return ids;
}

/// Gives new ids to cards whose ids are already taken. That happens when the teacher adds to the original after handing
/// it out, since both copies then allocate the same ids.
void renumberClashingCards(Project& project) {
    std::set<Id> taken;
    const auto take = [&](const auto& parts) {
        for (const auto& part : parts) {
            taken.insert(part.id);
        }
    };
    take(project.classes);
    take(project.variables);
    take(project.scenes);
    take(project.pictures);
    take(project.sounds);
    take(project.net.places);
    take(project.net.transitions);
    std::vector<CharacterClass*> owners = project.cardOwners();
    for (const CharacterClass* type : owners) {
        take(type->attributes);
        take(type->groups);
        take(type->motions);
    }
    std::ranges::stable_partition(owners, [&](const CharacterClass* type) { return isLocked(project, type->id); });
    for (CharacterClass* type : owners) {
        for (std::size_t place = 0; place < type->cards.size(); ++place) {
            const Card card = type->cards[place];
            const std::vector<Id> ids = idsIn(card);
            if (std::ranges::any_of(ids, [&](Id id) { return taken.contains(id); })) {
                type->cards.erase(type->cards.begin() + static_cast<std::ptrdiff_t>(place));
                edits::copyCard(project, card, type->id, place);
            } else {
                taken.insert(ids.begin(), ids.end());
            }
        }
    }
}

} // namespace

Result<Project> mergeHandIn(const Project& original, const Project& answer) {
    return attempt([&] {
        if (!answer.challenge || answer.title != original.title) {
            fail(Problem::OtherChallenge, {original.title});
        }
        Project project = original;
        // Grading does not need these, and gadgets that the teacher added later may have the same ids as the pupil's
        // parts.
        project.dashboard = {};
        project.timeline = {};
        project.nextId = std::max(original.nextId, answer.nextId);
        merge(project.classes, answer.classes,
              [&](const CharacterClass& type) { return !isLocked(original, type.id); });
        merge(project.variables, answer.variables, [&](const Variable& one) {
            return !isLocked(original, one) || std::ranges::count(original.challenge->open, one.id) > 0;
        });
        merge(project.pictures, answer.pictures, [](const Picture& /*picture*/) { return true; });
        merge(project.sounds, answer.sounds, [](const Sound& /*sound*/) { return false; });
        renumberClashingCards(project);
        // The pupil's cards that refer to scenes missing from the original become broken, and will not run. A locked
        // card must not break, which checkLocks() verifies.
        mend(project, answer);
        orFail(checkLocks(original, project));
        return project;
    });
}

} // namespace mimica
