#include "asmobj/model/build.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/project/locate.h"
#include "asmobj/visual/translate/translate.h"

#include <algorithm>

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
Rule afterPicture(const BranchContext& context, const std::string& label) {
    Rule firing = build::firing({});
    std::vector<Rule> calls;
    for (const Clause& action : context.branch.actions) {
        // The actions on a new character are translated by the Create clause that makes it.
        const Clause* subject = context.branch.find(action.who());
        if (subject == nullptr || !subject->isCreation()) {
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

Rule ruleOf(const BranchContext& context, const std::string& label, std::optional<Rule> otherwise) {
    return guarded(context, afterPicture(context, label), std::move(otherwise));
}

Rule symmetricRuleOf(const BranchContext& context, Symmetry symmetry, const std::string& label,
                     std::optional<Rule> otherwise) {
    const Frame frame = context.isFirstPerson() ? Frame::FirstPerson : Frame::World;
    std::vector<Rule> ways;
    for (const Branch& variant : variantsOf(context.branch, frame, symmetry)) {
        ways.push_back(ruleOf({context.project, context.owner, variant, frame}, label, std::nullopt));
    }
    Rule rule = symmetry == Symmetry::EveryDirection ? build::block(std::move(ways))
                                                     : build::select(Selection::Random, std::move(ways));
    rule.id = context.branch.id;
    // The card's id goes on the outermost rule. Wrapping keeps it from replacing the branch's id, which keys the random
    // draw.
    std::vector<Rule> options{std::move(rule)};
    if (otherwise) {
        options.push_back(std::move(*otherwise));
    }
    return build::select(Selection::First, std::move(options));
}

/// A card that is off is translated too, so that a fault in it shows at once and not when it is switched on.
void addCard(std::vector<Rule>& rules, const Project& project, const CharacterClass& owner, const Card& card) {
    if (Rule rule = translate(project, owner, card); card.enabled && !isBroken(project, owner, card)) {
        rules.push_back(std::move(rule));
    }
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
    const auto place = std::ranges::find(owner.cards, card.id, &Card::id) - owner.cards.begin();
    const std::string label = owner.name + "#" + std::to_string(place + 1);
    std::optional<Rule> chain;
    for (auto branch = card.branches.rbegin(); branch != card.branches.rend(); ++branch) {
        const BranchContext context{project, owner.id, *branch, card.frame};
        chain = card.symmetry == Symmetry::AsDrawn ? ruleOf(context, label, std::move(chain))
                                                   : symmetricRuleOf(context, card.symmetry, label, std::move(chain));
    }
    Rule rule = unlessGliding(card, std::move(chain).value_or(Rule{}));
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
    const auto selection = static_cast<Selection>(static_cast<int>(group.mode) - static_cast<int>(Group::Mode::First));
    Rule rule =
        group.mode == Group::Mode::All ? build::block(std::move(rules)) : build::select(selection, std::move(rules));
    rule.id = group.id;
    rule.source = group.source;
    return rule;
}

Rule translate(const Project& project, const CharacterClass& owner) {
    std::vector<Rule> rules;
    for (const Card& card : owner.cards) {
        if (const Group* group = owner.findGroup(card.group); group == nullptr) {
            addCard(rules, project, owner, card);
        } else if (group->isPlain() && owner.cardsIn(group->id).front() == &card) {
            rules.push_back(translate(project, owner, *group));
        }
    }
    return build::block(std::move(rules));
}

} // namespace mimica
