#include "editor/behaviour/examples/proposal_words.h"

#include "asmobj/support/find_by_id.h"
#include "asmobj/visual/clauses/areas.h"
#include "editor/core/text/sentences.h"
#include "interpreter/learn/branch_parts.h"
#include "interpreter/learn/learn.h"

#include <algorithm>

namespace mimica {
namespace {

/// The conditions of one branch that another lacks, not counting those that belong to another condition.
std::vector<Clause> conditionsOnlyIn(const Branch& one, const Branch& other) {
    std::vector<Clause> conditions = one.conditions;
    std::erase_if(conditions, [&](const Clause& own) {
        return own.who() != Id::None || own.anyOf != Id::None ||
               std::ranges::any_of(other.conditions, [&](const Clause& theirs) {
                   return own.kind == theirs.kind && own.negated == theirs.negated && own.arguments == theirs.arguments;
               });
    });
    return conditions;
}

/// Beyond an edge that stops characters, not even "no Wall" holds. This says whether that is so in a class's last
/// example.
bool isStoppedByEdge(const Project& project, const Card& card, const Clause& condition) {
    const std::vector<Example>& examples = project.ownerOf(card.id)->examples;
    if (examples.empty() || !condition.negated || !isPlainArea(condition) || card.symmetry != Symmetry::AsDrawn) {
        return false;
    }
    const Situation& last = examples.back().situation;
    const Point cell = last.actor().position +
                       mimica::project(condition.offset(), card.frame == Frame::World ? 0 : last.actor().rotation);
    return last.edges == Edges::Block &&
           !Box{{}, Point{1.0 * last.columns, 1.0 * last.rows} * project.grid}.contains(cell);
}

} // namespace

QStringList ProposalWords::ofBranch(const Project& project, const Card& card, const Branch& was, const Branch& now) {
    const Id owner = project.ownerOf(card.id)->id;
    const Sentences words({project, owner, now, card.frame});
    QStringList parts;
    for (Clause condition : conditionsOnlyIn(now, was)) {
        const bool isWidened = was.find(condition.id) != nullptr;
        const bool isNegated = std::exchange(condition.negated, false);
        parts << (isNegated   ? tr("…unless %1")
                  : isWidened ? tr("…whenever %1")
                              : tr("…only if %1"))
                     .arg(words.presence(condition));
    }
    if (std::ranges::any_of(now.conditions, [&](const Clause& one) { return isStoppedByEdge(project, card, one); })) {
        parts << tr("…unless the edge is in the way");
    }
    for (Clause condition : parts.isEmpty() ? conditionsOnlyIn(was, now) : std::vector<Clause>()) {
        condition.negated = false;
        parts << tr("…whether or not %1").arg(Sentences({project, owner, was, card.frame}).presence(condition));
    }
    if (was.actions != now.actions) {
        parts << tr("…%1 instead").arg(words.actions());
    }
    return parts;
}

QStringList ProposalWords::ofCard(const Project& before, const Project& after, const Card& card) {
    const CharacterClass& owner = *after.ownerOf(card.id);
    const Card* old = before.findCard(card.id);
    if (old == nullptr) {
        const Group* group = owner.findGroup(card.group);
        return {(group != nullptr && group->overrides != Id::None ? tr("Every %1 does it in its own way.")
                                                                  : tr("A new rule for every %1."))
                    .arg(Sentences::noun(after, owner.id))};
    }
    if (before.ownerOf(card.id)->id != owner.id) {
        return {tr("The rule is for every %1.").arg(Sentences::noun(after, owner.id))};
    }
    if (*old == card || !old->enabled) {
        return {old->enabled ? tr("This rule comes first.") : tr("Switch this rule on.")};
    }
    QStringList parts;
    if (old->symmetry != card.symmetry) {
        parts << (card.symmetry == Symmetry::EitherSide ? tr("…on either side")
                  : card.symmetry == Symmetry::AsDrawn  ? tr("…only as it is drawn")
                                                        : tr("…in every direction"));
    } else if (old->frame != card.frame) {
        parts << (card.frame == Frame::World ? tr("…by the directions of the screen") : tr("…whichever way it faces"));
    }
    for (const Branch& branch : card.branches) {
        const auto isAlike = [&](const Branch& one) {
            return learning::keyOf(one, old->frame) == learning::keyOf(branch, card.frame);
        };
        if (const Branch* was = findById(old->branches, branch.id)) {
            parts << (old->frame == card.frame ? ofBranch(after, card, *was, branch) : QStringList());
        } else if (std::ranges::none_of(old->branches, isAlike)) {
            const Sentences words({after, owner.id, branch, card.frame});
            parts << (branch.conditions.empty() ? tr("…and otherwise %1").arg(words.actions())
                                                : tr("…but if %1, %2").arg(words.conditions(), words.actions()));
        }
    }
    return parts.isEmpty() ? QStringList{tr("The same rule, arranged differently.")} : parts;
}

std::vector<Id> ProposalWords::cardsToShow(const Project& before, const Project& after) {
    std::vector<Id> cards = changedCards(before, after);
    std::erase_if(cards, [&](Id id) {
        const Card* old = before.findCard(id);
        const std::vector<Clause>& actions = after.findCard(id)->branches.front().actions;
        return old == nullptr ? actions.size() == 1 && actions.front().isCall()
                              : old->group != after.findCard(id)->group;
    });
    return cards;
}

QString ProposalWords::of(const Project& before, const Project& after, Id learner) {
    QStringList parts;
    QStringList others;
    for (const Id card : cardsToShow(before, after)) {
        parts << ofCard(before, after, *after.findCard(card));
        for (const CharacterClass& type : after.classes) {
            if (!after.isKindOf(type.id, learner) && !after.isKindOf(learner, type.id) &&
                after.isKindOf(type.id, after.ownerOf(card)->id)) {
                others << Sentences::noun(after, type.id);
            }
        }
    }
    others.removeDuplicates();
    if (!others.isEmpty()) {
        parts << tr("This is also for every %1.").arg(others.join(", "));
    }
    for (const CharacterClass& type : after.classes) {
        QStringList members;
        for (const CharacterClass& one : after.classes) {
            if (one.parent == type.id && before.findClass(type.id) == nullptr) {
                members << Sentences::noun(after, one.id);
            }
        }
        if (members.size() == 2) {
            parts << tr("“%1” is a new family, of %2 and %3.")
                         .arg(Sentences::noun(after, type.id), members[0], members[1]);
        }
    }
    for (const CharacterClass& type : before.classes) {
        for (const Card& card : type.cards) {
            if (after.findCard(card.id) == nullptr) {
                parts << tr("Delete this rule: %1").arg(Sentences::card(before, type.id, card));
            }
        }
    }
    parts.removeDuplicates();
    return parts.join('\n');
}

QString ProposalWords::keysOf(const Situation& situation) {
    QStringList keys;
    std::ranges::transform(situation.held, std::back_inserter(keys), Sentences::key);
    return keys.isEmpty() ? QString() : tr("Key: %1").arg(keys.join(" + "));
}

QString ProposalWords::of(const Project& project, const Example& example) {
    const QString actions =
        Sentences({project, example.situation.actor().type, example.shown, example.frame}).actions();
    const QString wish = example.kind == Example::Kind::Demonstration ? tr("You taught: %1.")
                         : example.kind == Example::Kind::Correction  ? tr("You corrected: %1.")
                                                                      : tr("Sometimes: %1.");
    return (wish.arg(actions) + '\n' + keysOf(example.situation)).trimmed();
}

} // namespace mimica
