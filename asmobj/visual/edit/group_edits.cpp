#include "asmobj/visual/edit/group_edits.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"

#include <algorithm>

namespace mimica::edits {

namespace {

CharacterClass& ownerOf(Project& project, Id card) {
    return project.classAt(project.ownerOf(project.cardAt(card).id)->id);
}

std::size_t placeOf(const CharacterClass& owner, Id card) {
    return static_cast<std::size_t>(std::ranges::find(owner.cards, card, &Card::id) - owner.cards.begin());
}

bool onlyCalls(const Card& card, Id method) {
    const Branch& branch = card.branches.front();
    return card.branches.size() == 1 && branch.conditions.empty() && branch.actions.size() == 1 &&
           branch.actions.front().isCall() && branch.actions.front().reference("method") == method;
}

/// The method that a card is in, or does nothing but call. Any other card is moved into a new method called `name`.
Id methodBehind(Project& project, Id id, const std::string& name) {
    const Card& card = project.cardAt(id);
    if (const Group* group = ownerOf(project, id).findGroup(card.group); group != nullptr && !group->isPlain()) {
        return group->method();
    }
    for (const Clause& action : card.branches.front().actions) {
        if (action.isCall() && onlyCalls(card, action.reference("method"))) {
            return action.reference("method");
        }
    }
    return makeMethod(project, id, name);
}

} // namespace

Id addGroup(Project& project, Id owner, Group group) {
    group.id = project.newId();
    return project.classAt(owner).groups.emplace_back(std::move(group)).id;
}

void joinGroup(Project& project, Id card, Id group) {
    CharacterClass& owner = ownerOf(project, card);
    const Id beside = group == Id::None ? project.cardAt(card).group : group;
    const std::vector<const Card*> fellows = beside == Id::None ? std::vector<const Card*>() : owner.cardsIn(beside);
    const std::size_t place = placeOf(owner, card);
    const std::size_t last = fellows.empty() ? place : placeOf(owner, fellows.back()->id);
    project.cardAt(card).group = group;
    moveCard(project, card, owner.id, last < place ? last + 1 : last);
}

void shiftCard(Project& project, Id card, bool up) {
    CharacterClass& owner = ownerOf(project, card);
    const Id group = project.cardAt(card).group;
    const auto count = static_cast<std::ptrdiff_t>(owner.cards.size());
    const std::ptrdiff_t way = up ? -1 : 1;
    for (auto at = static_cast<std::ptrdiff_t>(placeOf(owner, card)) + way; at >= 0 && at < count; at += way) {
        const Card* passed = &owner.cards[static_cast<std::size_t>(at)];
        const Group* passedGroup = owner.findGroup(passed->group);
        const bool passesGroup = group == Id::None && passedGroup != nullptr && passedGroup->isPlain();
        if (passesGroup) {
            passed = up ? owner.cardsIn(passed->group).front() : owner.cardsIn(passed->group).back();
        }
        if (passesGroup || passed->group == group) {
            moveCard(project, card, owner.id, placeOf(owner, passed->id));
            return;
        }
    }
}

void dissolveGroup(Project& project, Id owner, Id group) {
    CharacterClass& type = project.classAt(owner);
    std::erase_if(type.groups, [group](const Group& one) { return one.id == group; });
    const auto isCaller = [group](const Card& card) { return card.group != group && onlyCalls(card, group); };
    const auto caller = std::ranges::find_if(type.cards, isCaller);
    const Card place = caller == type.cards.end() ? Card() : *caller;
    for (std::vector<const Card*> left; !(left = type.cardsIn(group)).empty();) {
        const Id card = left.front()->id;
        project.cardAt(card).group = place.group;
        if (place.id != Id::None) {
            const std::size_t target = placeOf(type, place.id);
            moveCard(project, card, owner, placeOf(type, card) < target ? target - 1 : target);
        }
    }
    std::erase_if(type.cards, isCaller);
}

void deleteGroup(Project& project, Id owner, Id group) {
    std::erase_if(project.classAt(owner).cards, [group](const Card& card) { return card.group == group; });
    dissolveGroup(project, owner, group);
}

Card callingCard(Project& project, Id method, bool inherited) {
    Clause call = Clause::of(kinds::call()).set("method", method).set("inherited", inherited);
    call.id = project.newId();
    return {.id = project.newId(), .branches = {{.id = project.newId(), .actions = {call}}}};
}

Id makeMethod(Project& project, Id card, const std::string& name) {
    std::vector<std::string> taken;
    for (const CharacterClass& type : project.classes) {
        std::ranges::transform(type.groups, std::back_inserter(taken), &Group::name);
    }
    CharacterClass& owner = ownerOf(project, card);
    const Id method = addGroup(project, owner.id, {.name = freshName(name, taken)});
    Card caller = callingCard(project, method, false);
    caller.group = std::exchange(project.cardAt(card).group, method);
    owner.cards.insert(owner.cards.begin() + static_cast<std::ptrdiff_t>(placeOf(owner, card)), std::move(caller));
    moveCard(project, card, owner.id, owner.cards.size());
    return method;
}

Id overrideCard(Project& project, Id card, Id subclass, const std::string& name) {
    const Id method = methodBehind(project, card, name);
    const std::vector<const CharacterClass*> line = project.ancestry(subclass);
    const CharacterClass& owner =
        **std::ranges::find_if(line, [&](const CharacterClass* one) { return one->versionOf(method) != nullptr; });
    const Group original = *owner.versionOf(method);
    if (const Group* own = project.classAt(subclass).versionOf(original.method())) {
        return own->id;
    }
    const Id group = addGroup(project, subclass, {.mode = original.mode, .overrides = original.method()});
    for (const Card* member : owner.cardsIn(original.id)) {
        project.cardAt(copyCard(project, *member, subclass, project.classAt(subclass).cards.size())).group = group;
    }
    return group;
}

Id goalsOf(Project& project, Id scene) {
    const auto found = std::ranges::find(project.director.groups, scene, &Group::scene);
    return found != project.director.groups.end() ? found->id : addGroup(project, directorId, {.scene = scene});
}

} // namespace mimica::edits
