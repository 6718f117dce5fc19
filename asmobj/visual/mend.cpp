#include "asmobj/visual/references.h"
#include "asmobj/visual/soundness.h"
#include "asmobj/visual/timeline_references.h"
#include "asmobj/visual/translate_motions.h"
#include "asmobj/visual/world_formula.h"

#include <algorithm>

namespace mimica {

namespace {

std::vector<Placement<Id>> mended(const Project& project, std::vector<Placement<Id>> placements) {
    std::erase_if(placements, [&](const Placement<Id>& one) { return project.findClass(one.type) == nullptr; });
    for (Placement<Id>& placement : placements) {
        if (!isPictureOrNone(project, placement.picture)) {
            placement.picture = Id::None;
        }
        std::erase_if(placement.settings, [&](const Setting<Id>& setting) {
            return project.findAttribute(placement.type, setting.attribute) == nullptr;
        });
    }
    return placements;
}

/// A group whose method or scene is gone falls apart. Its cards would then run always, so they are switched off.
void mendGroups(const Project& project, CharacterClass& type, std::vector<Id>& switchedOff) {
    std::vector<Group> kept;
    for (const Group& group : type.groups) {
        if (isSound(project, type, group) && !(group.isPlain() && type.cardsIn(group.id).empty())) {
            kept.push_back(group);
        }
    }
    type.groups = std::move(kept);
    for (Card& card : type.cards) {
        if (card.group != Id::None && type.findGroup(card.group) == nullptr) {
            card.group = Id::None;
            if (std::exchange(card.enabled, false)) {
                switchedOff.push_back(card.id);
            }
        }
    }
}

void mendActor(const Project& project, CharacterClass& type) {
    const auto keepIfNumber = [&](Id& id) {
        const Variable* attribute = project.findAttribute(type.id, id);
        id = attribute != nullptr && isNumeric(typeOf(attribute->initial)) ? id : Id::None;
    };
    std::erase_if(type.motions, [&](const Motion& motion) { return !isSound(project, type.id, motion); });
    if (type.lifetime) {
        keepIfNumber(type.lifetime->delay);
    }
    if (type.lens) {
        std::ranges::for_each(type.lens->attributes, keepIfNumber);
        type.lens->follows = project.findClass(type.lens->follows) == nullptr ? Id::None : type.lens->follows;
    }
}

} // namespace

bool prune(const Project& project, Id owner, Branch& branch) {
    // Dropping an area breaks the clauses about its character, so this goes on until nothing is broken.
    for (bool dropped = false;; dropped = true) {
        const Branch before = branch;
        const auto isBroken = [&](const Clause& clause) {
            return brokenReference({project, owner, before, Frame::World}, clause).has_value();
        };
        if (std::erase_if(branch.conditions, isBroken) + std::erase_if(branch.actions, isBroken) == 0) {
            return dropped;
        }
    }
}

std::vector<Id> mend(Project& project) {
    std::vector<Id> switchedOff;
    for (Variable& variable : project.variables) {
        if (!knowsAllNames(project, variable.formula)) {
            variable.formula.clear();
        }
    }
    project.subjects().mend(project.dashboard);
    std::ranges::for_each(project.classes, [&](CharacterClass& type) { mendActor(project, type); });
    mendTimeline(project);
    for (CharacterClass* type : project.cardOwners()) {
        mendGroups(project, *type, switchedOff);
        for (Card& card : type->cards) {
            bool lost = false;
            for (Branch& branch : card.branches) {
                lost = prune(project, type->id, branch) || lost;
            }
            if (lost && card.enabled) {
                card.enabled = false;
                switchedOff.push_back(card.id);
            }
        }
    }
    std::ranges::for_each(project.netEvents, [&](Branch& event) { prune(project, directorId, event); });
    std::erase_if(project.netEvents, [](const Branch& event) { return event.conditions.empty(); });
    for (Scene& scene : project.scenes) {
        scene.backdrop = isPictureOrNone(project, scene.backdrop) ? scene.backdrop : Id::None;
        std::erase_if(scene.fills, [&](const Fill<Id>& fill) { return project.findClass(fill.type) == nullptr; });
        for (Fill<Id>& fill : scene.fills) {
            fill.variable = project.findWorldVariable(fill.variable) == nullptr ? Id::None : fill.variable;
        }
        if (std::ranges::any_of(*scene.placements,
                                [&](const Placement<Id>& one) { return brokenReference(project, one).has_value(); })) {
            scene.placements = Shared(mended(project, *scene.placements));
        }
    }
    std::erase_if(project.legend, [&](const LegendEntry& entry) {
        return !entry.placements.empty() && mended(project, entry.placements).empty();
    });
    for (LegendEntry& entry : project.legend) {
        entry.placements = mended(project, std::move(entry.placements));
    }
    // Goals are left alone. One that lost a condition would be easier, so checkReferences() refuses the project.
    if (project.challenge) {
        std::erase_if(project.challenge->locked, [&](Id type) { return project.findClass(type) == nullptr; });
    }
    return switchedOff;
}

} // namespace mimica
