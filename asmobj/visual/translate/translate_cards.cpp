#include "asmobj/model/build.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/clauses/timing.h"
#include "asmobj/visual/clauses/wait.h"
#include "asmobj/visual/project/locate.h"
#include "asmobj/visual/translate/translate.h"

#include <algorithm>
#include <map>

namespace mimica {

namespace {

const std::string& classNameOf(const Clause& area, const BranchContext& context) {
    return context.project.classAt(area.reference("class")).name;
}

std::vector<Rule> rulesOf(const Clause& action, const BranchContext& context) {
    std::vector<Rule> rules = action.kind->action(action, context);
    if (context.isEvery(action.who())) {
        const Clause& area = *context.branch.find(action.who());
        rules = {build::forAll(BranchContext::nameOf(area.id), classNameOf(area, context), context.search(area),
                               build::block(rules))};
    }
    std::ranges::for_each(rules, [&](Rule& rule) { setSourcePosition(rule, action.source); });
    return rules;
}

/// The after picture is one firing. The methods that it calls come after that, and their cards fire by themselves.
/// `way` is the index of the mirrored or turned variant.
Rule afterPicture(const BranchContext& context, const std::string& label, std::size_t way) {
    Rule firing = build::firing(startTimer(context, way));
    std::vector<Rule> calls;
    for (const Clause& action : context.branch.actions) {
        // The actions on a new character are translated by the Create clause that makes it.
        const Clause* subject = context.branch.find(action.who());
        if ((subject == nullptr || !subject->isCreation()) && stageOf(context, action) == 0) {
            std::ranges::move(rulesOf(action, context), std::back_inserter(action.isCall() ? calls : firing.rules));
        }
    }
    firing.id = context.branch.id;
    firing.label = label;
    firing.source = context.branch.source;
    if (calls.empty()) {
        return firing;
    }
    if (!firing.rules.empty()) {
        calls.insert(calls.begin(), std::move(firing));
    }
    return build::block(std::move(calls));
}

Rule ruleOf(const BranchContext& context, const std::string& label, std::optional<Rule> otherwise,
            std::size_t way = 0) {
    return guarded(context, afterPicture(context, label, way), std::move(otherwise));
}

/// The turn of the actor in a branch that steers by a key and does not move, or null.
const Clause* steeringTurnOf(const Branch& branch) {
    const auto turn = std::ranges::find_if(branch.actions, [](const Clause& one) {
        return one.has("first") && one.has("angle") && one.flag("first") && one.who() == Id::None;
    });
    const bool moves = std::ranges::any_of(branch.actions, [](const Clause& one) { return one.kind->moves; });
    return turn == branch.actions.end() || moves || steeringKeyOf(branch).empty() ? nullptr : &*turn;
}

Rule symmetricRuleOf(const BranchContext& context, Symmetry symmetry, const std::string& label,
                     std::optional<Rule> otherwise) {
    const Frame frame = context.isFirstPerson() ? Frame::FirstPerson : Frame::World;
    std::vector<Rule> ways;
    std::vector<Rule> newWays;
    for (const Branch& variant : variantsOf(context.branch, frame, symmetry)) {
        ways.push_back(ruleOf({context.project, context.owner, variant, frame}, label, std::nullopt, ways.size()));
        if (const Clause* turn = steeringTurnOf(variant); turn != nullptr && frame == Frame::World) {
            const Expression isNew =
                build::call("notEqual", {build::location(selfName, "rotation"), build::number(turn->number("angle"))});
            newWays.push_back(build::conditional(isNew, ways.back()));
        }
    }
    Rule rule = symmetry == Symmetry::EveryDirection ? build::block(std::move(ways))
                                                     : build::select(Selection::Random, std::move(ways));
    rule.id = context.branch.id;
    // The card's id goes on the outermost rule. Wrapping keeps it from replacing the branch's id, which keys the random
    // draw.
    std::vector<Rule> options{std::move(rule)};
    // A player who holds two keys wants the turning, and must not miss it because the way ahead is open too.
    if (!newWays.empty() && symmetry == Symmetry::AnyDirection) {
        options.insert(options.begin(), build::select(Selection::Random, std::move(newWays)));
        options.front().id = context.branch.id;
    }
    if (otherwise) {
        options.push_back(std::move(*otherwise));
    }
    return build::select(Selection::First, std::move(options));
}

/// The index of a card among its owner's. The card may be a copy, and is then looked for by its id.
std::ptrdiff_t placeIn(const CharacterClass& owner, const Card& card) {
    const Card* first = owner.cards.data();
    const bool isOriginal = !std::less()(&card, first) && std::less()(&card, first + owner.cards.size());
    return isOriginal ? &card - first : std::ranges::find(owner.cards, card.id, &Card::id) - owner.cards.begin();
}

/// Makes the rule of a group from those of its cards.
Rule grouped(const Group& group, std::vector<Rule> rules) {
    const auto selection = static_cast<Selection>(static_cast<int>(group.mode) - static_cast<int>(Group::Mode::First));
    Rule rule =
        group.mode == Group::Mode::All ? build::block(std::move(rules)) : build::select(selection, std::move(rules));
    rule.id = group.id;
    rule.source = group.source;
    return rule;
}

/// A card that is off is translated too, so that a fault in it shows at once and not when it is switched on.
void addCard(std::vector<Rule>& rules, const Project& project, const CharacterClass& owner, const Card& card) {
    if (Rule rule = translate(project, owner, card); card.enabled && !isBroken(project, owner, card)) {
        rules.push_back(std::move(rule));
    }
}

bool hasBounce(const Card& card, bool isOffEdges) {
    return std::ranges::any_of(card.branches, [&](const Branch& branch) {
        return std::ranges::any_of(branch.actions, [&](const Clause& action) {
            return action.is(kinds::bounce()) && (action.reference("whom") == Id::None) == isOffEdges;
        });
    });
}

/// A class's cards from the top down, except that a bounce off the edges gives way to bounces off characters. A ball
/// stops at an edge, so it met any character before that, and would be through it if the edge won their clash.
std::vector<std::reference_wrapper<const Card>> inRunningOrder(const CharacterClass& owner) {
    std::vector<std::reference_wrapper<const Card>> cards(owner.cards.begin(), owner.cards.end());
    const auto last =
        std::find_if(cards.rbegin(), cards.rend(), [](const Card& card) { return hasBounce(card, false); });
    std::stable_partition(cards.begin(), last.base(), [](const Card& card) {
        return card.group != Id::None || hasBounce(card, false) || !hasBounce(card, true);
    });
    return cards;
}

} // namespace

Rule guarded(const BranchContext& context, Rule then, std::optional<Rule> otherwise) {
    const std::vector<Clause>& conditions = context.branch.conditions;
    if (conditions.empty() && !otherwise) {
        return then;
    }
    Rule rule = build::conditional(build::allOf(context.testsOn(Id::None)), std::move(then), std::move(otherwise));
    for (auto clause = conditions.rbegin(); clause != conditions.rend(); ++clause) {
        if (clause->isSearch()) {
            rule = build::choose(BranchContext::nameOf(clause->id), classNameOf(*clause, context), std::move(rule));
        }
    }
    return rule;
}

Rule translate(const Project& project, const CharacterClass& owner, const Card& card) {
    if (isBroken(project, owner, card)) {
        return {};
    }
    const std::string label = owner.name + "#" + std::to_string(placeIn(owner, card) + 1);
    std::optional<Rule> chain;
    for (auto branch = card.branches.rbegin(); branch != card.branches.rend(); ++branch) {
        const BranchContext context{project, owner.id, *branch, card.frame};
        chain = card.symmetry == Symmetry::AsDrawn ? ruleOf(context, label, std::move(chain))
                                                   : symmetricRuleOf(context, card.symmetry, label, std::move(chain));
    }
    Rule rule = unlessWaiting(project, owner.id, card, unlessGliding(card, std::move(chain).value_or(Rule{})));
    if (rule.kind != Rule::Kind::Firing) {
        rule.id = card.id;
        rule.label = label;
        rule.source = card.source;
    }
    return rule;
}

Rule translate(const Project& project, const CharacterClass& owner, const Group& group) {
    std::vector<Rule> rules;
    for (const Card* card : owner.cardsIn(group.id)) {
        addCard(rules, project, owner, *card);
    }
    return grouped(group, std::move(rules));
}

ClassRules translate(const Project& project, const CharacterClass& owner) {
    ClassRules all;
    Timings timings(project);
    // The index of each group's rule, by the group and the list that it is in.
    std::map<std::pair<Id, const Rule*>, std::size_t> places;
    for (const Card& card : inRunningOrder(owner)) {
        Rule& list = timings.deciding(owner, card).isEarly() ? all.earlyRule : all.mainRule;
        if (const Group* group = owner.findGroup(card.group); group == nullptr) {
            addCard(list.rules, project, owner, card);
        } else if (group->isPlain()) {
            const auto [place, isFirst] = places.try_emplace({group->id, &list}, list.rules.size());
            if (isFirst) {
                list.rules.push_back(grouped(*group, {}));
            }
            addCard(list.rules[place->second].rules, project, owner, card);
        }
    }
    return all;
}

} // namespace mimica
