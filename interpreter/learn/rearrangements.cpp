#include "interpreter/learn/rearrangements.h"

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/edit/edits.h"
#include "interpreter/learn/costs.h"

#include <algorithm>

namespace mimica::learning {
namespace {

bool isFamilyless(const Project& project, Id type, const LearningOptions& options) {
    return project.classAt(type).parent == rootClassId && !options.locked.contains(type);
}

/// Gives classes directly under VisibleClass a new parent, and returns that.
Id addFamily(Project& project, std::initializer_list<Id> members, const std::string& name) {
    std::vector<std::string> taken;
    std::ranges::transform(project.classes, std::back_inserter(taken), &CharacterClass::name);
    const Id family = edits::addClass(project, edits::freshName(name, taken), rootClassId);
    // A member without a picture would take on the family's.
    if (std::ranges::none_of(members, [&](Id one) { return project.classAt(one).picture == Id::None; })) {
        project.classAt(family).picture = project.classAt(*members.begin()).picture;
    }
    for (const Id member : members) {
        project.classAt(member).parent = family;
    }
    return family;
}

/// The classes that are on the cell of an area in a situation.
std::vector<Id> classesOn(const Clause& area, Frame frame, const Situation& situation, int grid) {
    std::vector<Id> classes;
    for (const Placement<Id>& one : std::span(situation.characters).subspan(1)) {
        const Point offset = offsetIn(situation, grid, one.position);
        if (boxOf(area).contains(unproject(offset, frame == Frame::World ? 0 : situation.actor().rotation))) {
            classes.push_back(one.type);
        }
    }
    return classes;
}

} // namespace

std::vector<Candidate> rearrangementsOf(const Project& project, Id type, const LearningOptions& options) {
    constexpr std::size_t most = 40;
    std::vector<Candidate> candidates;
    const auto add = [&](double cost, const std::function<void(Project&)>& change) {
        if (candidates.size() < most) {
            change(candidates.emplace_back(Candidate{project, cost}).project);
        }
    };
    for (const CharacterClass* owner : project.ancestry(type)) {
        for (const Card& card : options.locked.contains(owner->id) ? std::span<const Card>() : owner->cards) {
            if (!card.enabled) {
                add(costs::switchingOn, [&](Project& changed) { changed.cardAt(card.id).enabled = true; });
            } else if (card.id != owner->cards.front().id) {
                add(costs::reorder, [&](Project& changed) { edits::moveCard(changed, card.id, owner->id, 0); });
            }
        }
    }
    // A card of VisibleClass would be for the walls too.
    const Id parent = project.classAt(type).parent;
    if (parent == rootClassId || parent == Id::None || options.locked.contains(parent)) {
        return candidates;
    }
    for (const CharacterClass& sibling : project.classes) {
        for (const Card& card : sibling.cards) {
            if (sibling.parent == parent && sibling.id != type && !options.locked.contains(sibling.id) &&
                card.enabled && card.group == Id::None) {
                add(costs::moveToParent, [&](Project& changed) { edits::moveCard(changed, card.id, parent, 0); });
            }
        }
    }
    return candidates;
}

std::vector<Project> withNewFamilies(const Project& project, Id type, const Situation& situation,
                                     const LearningOptions& options) {
    constexpr std::size_t most = 2;
    std::set<std::pair<Id, Id>> pairs;
    const auto notice = [&](const Clause& area, Frame frame) {
        const Id known = area.reference("class");
        for (const Id seen : classesOn(area, frame, situation, project.grid)) {
            if (seen != known && pairs.size() < most && isFamilyless(project, seen, options) &&
                isFamilyless(project, known, options)) {
                pairs.insert(std::minmax(known, seen));
            }
        }
    };
    for (const CharacterClass* owner : project.ancestry(type)) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                for (const Branch& variant : variantsOf(branch, card.frame, card.symmetry)) {
                    for (const Clause& condition : variant.conditions) {
                        if (isPlainArea(condition) && project.findClass(condition.reference("class")) != nullptr) {
                            notice(condition, card.frame);
                        }
                    }
                }
            }
        }
    }
    std::vector<Project> projects;
    for (const auto& [one, other] : pairs) {
        addFamily(projects.emplace_back(project), {one, other}, options.familyName);
    }
    return projects;
}

} // namespace mimica::learning
