#include "editor/behaviour/cards/rule_list.h"

#include "editor/core/text/sentences.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace mimica {

namespace {

void listOwnRules(const Project& project, const CharacterClass& type, Id viewer, const std::set<Id>& folded,
                  std::vector<RuleEntry>& entries) {
    std::map<Id, std::vector<Id>> members;
    std::ranges::for_each(type.cards, [&](const Card& card) { members[card.group].push_back(card.id); });
    const auto addCard = [&](Id card) { entries.push_back({RuleEntry::Kind::Card, type.id, card, viewer}); };
    const auto addGroup = [&](Id heading, Id group) {
        entries.push_back({RuleEntry::Kind::Group, type.id, heading, viewer});
        if (group != Id::None && !folded.contains(heading)) {
            std::ranges::for_each(members[group], addCard);
        }
    };
    if (type.lens || type.lifetime || type.physics || (type.body && (type.body->draggable || type.body->followed)) ||
        !type.motions.empty()) {
        entries.push_back({RuleEntry::Kind::Acting, type.id, type.id, viewer});
    }
    for (const Card& card : type.cards) {
        if (const Group* group = type.findGroup(card.group); group == nullptr) {
            addCard(card.id);
        } else if (group->isPlain() && members[group->id].front() == card.id) {
            addGroup(group->id, group->id);
        }
    }
    const std::vector<const CharacterClass*> line = project.ancestry(viewer);
    for (const Group& group : type.groups) {
        // List only the version of each method that the viewer would run.
        const auto nearest = std::ranges::find_if(
            line, [&](const CharacterClass* one) { return one->versionOf(group.method()) != nullptr; });
        if (nearest != line.end() && *nearest == &type) {
            addGroup(group.id, group.id);
        }
    }
    for (const Scene& scene : type.id == directorId ? std::span(project.scenes) : std::span<const Scene>()) {
        const auto goals = std::ranges::find(type.groups, scene.id, &Group::scene);
        addGroup(scene.id, goals == type.groups.end() ? Id::None : goals->id);
    }
}

QString withoutAccents(const QString& text) {
    static const QRegularExpression marks(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_KD).remove(marks);
}

} // namespace

std::vector<RuleEntry> rulesOf(const Project& project, Id type, const std::set<Id>& folded) {
    std::vector<RuleEntry> entries;
    for (const CharacterClass* owner : project.ancestry(type)) {
        const bool hasHeading = owner->id != type && (!owner->cards.empty() || !owner->motions.empty());
        if (hasHeading) {
            entries.push_back({RuleEntry::Kind::Class, owner->id, owner->id, type});
        }
        if (!hasHeading || !folded.contains(owner->id)) {
            listOwnRules(project, *owner, type, folded, entries);
        }
    }
    return entries;
}

std::vector<RuleEntry> rulesWith(const Project& project, const QString& words) {
    const QStringList wanted = withoutAccents(words).simplified().split(' ');
    std::vector<RuleEntry> entries;
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            const QString text =
                withoutAccents(Sentences::every(project, owner->id) + ' ' + Sentences::card(project, owner->id, card) +
                               QString::fromStdString(' ' + card.name + ' ' + card.note));
            if (std::ranges::all_of(wanted,
                                    [&](const QString& one) { return text.contains(one, Qt::CaseInsensitive); })) {
                if (entries.empty() || entries.back().owner != owner->id) {
                    entries.push_back({RuleEntry::Kind::Class, owner->id, owner->id, owner->id});
                }
                entries.push_back({RuleEntry::Kind::Card, owner->id, card.id, owner->id});
            }
        }
    }
    return entries;
}

} // namespace mimica
