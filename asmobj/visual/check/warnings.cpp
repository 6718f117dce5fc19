#include "asmobj/visual/check/warnings.h"

#include "asmobj/visual/check/implication.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/timing.h"

#include <algorithm>
#include <map>
#include <set>

namespace mimica {
namespace {

/// Whether a test of a found character's value has that same value in its formula, and nothing of another pictured
/// character of its class.
bool comparesWithItself(const BranchContext& context, const Clause& test) {
    const std::vector<FormulaName> names = namesIn(test);
    const auto isTestedValue = [&](const FormulaName& name) {
        return name.who == test.who() && name.id() == test.reference("variable");
    };
    const auto isUnnamedTwin = [&](const Clause& area) {
        return area.id != test.who() && context.isSingle(area.id) &&
               context.classOf(area.id) == context.classOf(test.who()) &&
               std::ranges::count(names, area.id, &FormulaName::who) == 0;
    };
    return test.has("value") && test.who() != Id::None && std::ranges::any_of(names, isTestedValue) &&
           std::ranges::any_of(context.branch.conditions, isUnnamedTwin);
}

using enum Warning::Kind;

/// Whether two actions of the actor write different values to one place.
bool clash(const Clause& one, const Clause& other, bool isSolid) {
    return one.kind == other.kind && one.who() == Id::None && other.who() == Id::None && one.formulas.empty() &&
           other.formulas.empty() && one.kind->clashes != nullptr && one.kind->clashes(one, other, isSolid);
}

bool callsAMethod(const Branch& branch) {
    return std::ranges::any_of(branch.actions, &Clause::isCall);
}

/// Finds the warning for a branch. It first gathers the classes that can appear, the messages sent and the methods
/// called.
class Checker {
public:
    explicit Checker(const Project& project) : mProject(project) {
        const auto notePlaced = [this](const std::vector<Placement<Id>>& placements) {
            std::ranges::transform(placements, std::inserter(mPresent, mPresent.end()), &Placement<Id>::type);
        };
        for (const Scene& scene : project.scenes) {
            notePlaced(*scene.placements);
            std::ranges::transform(scene.fills, std::inserter(mPresent, mPresent.end()), &Fill<Id>::type);
        }
        std::ranges::for_each(project.legend, notePlaced, &LegendEntry::placements);
        for (const CharacterClass* owner : project.cardOwners()) {
            for (const Card& card : owner->cards) {
                if (!card.enabled || isBroken(project, *owner, card)) {
                    continue;
                }
                listAsRival(*owner, card);
                for (const Branch& branch : card.branches) {
                    std::ranges::for_each(branch.actions, [this](const Clause& action) { note(action); });
                }
            }
        }
    }

    [[nodiscard]] std::optional<Warning> check(const CharacterClass& owner, const Card& card,
                                               const Branch& branch) const {
        if (const auto pair = contradictionIn(mProject, branch)) {
            return Warning{.kind = Contradiction, .first = pair->first, .second = pair->second};
        }
        for (const Clause& condition : branch.conditions) {
            if (comparesWithItself({mProject, owner.id, branch, card.frame}, condition)) {
                return Warning{.kind = WithItself, .first = condition.id};
            }
        }
        for (const Clause& one : branch.actions) {
            const auto other =
                std::ranges::find_if(branch.actions, [&](const Clause& two) { return clash(one, two, false); });
            if (other != branch.actions.end()) {
                return Warning{.kind = TwoValues, .first = one.id, .second = other->id};
            }
        }
        for (const Branch* earlier = card.branches.data(); earlier != &branch; ++earlier) {
            if (implies(mProject, branch, *earlier)) {
                return Warning{.kind = Shadowed, .first = earlier->id};
            }
        }
        for (const Card* upper : rivalsAbove(owner, card, branch)) {
            if (std::optional<Warning> warning = checkAgainstUpperCard(owner, *upper, card, branch)) {
                return warning;
            }
        }
        const Group* group = owner.findGroup(card.group);
        if (group != nullptr && group->method() != Id::None && !mCalled.contains(group->method())) {
            return Warning{.kind = NeverCalled};
        }
        return checkUnmeetableConditions(branch);
    }

private:
    /// The class, the group, whether the card is early, and the key of one condition.
    using RivalKey = std::tuple<Id, Id, bool, std::string>;

    [[nodiscard]] RivalKey rivalKeyOf(const CharacterClass& owner, const Card& card, const Clause* condition) const {
        return {owner.id, card.group, mTimings.deciding(owner, card).isEarly(),
                condition == nullptr ? "" : implicationKeyOf(*condition)};
    }

    /// Only so many cards are kept under one key, so that the time grows no faster than the number of cards.
    void listAsRival(const CharacterClass& owner, const Card& card) {
        constexpr std::size_t mostRivals = 32;
        if (const Branch& first = card.branches.front(); canBeImplied(first)) {
            std::vector<const Card*>& rivals =
                mRivals[rivalKeyOf(owner, card, first.conditions.empty() ? nullptr : &first.conditions.front())];
            if (rivals.size() < mostRivals) {
                rivals.push_back(&card);
            }
        }
    }

    /// The running cards above a card in its group whose conditions the branch might imply, from the top.
    [[nodiscard]] std::set<const Card*> rivalsAbove(const CharacterClass& owner, const Card& card,
                                                    const Branch& branch) const {
        std::set<const Card*> above;
        const auto addFor = [&](const Clause* condition) {
            if (const auto found = mRivals.find(rivalKeyOf(owner, card, condition)); found != mRivals.end()) {
                above.insert(found->second.begin(), std::ranges::lower_bound(found->second, &card));
            }
        };
        addFor(nullptr);
        std::ranges::for_each(branch.conditions, [&](const Clause& condition) { addFor(&condition); });
        return above;
    }

    void note(const Clause& action) {
        if (action.kind->bringsClass && !(action.isCreation() && action.flag("own"))) {
            mPresent.insert(action.reference("class"));
        } else if (action.has("message")) {
            mSent.insert(action.text("message"));
        } else if (action.isCall()) {
            mCalled.insert(action.reference("method"));
        }
    }

    [[nodiscard]] std::optional<Warning> checkAgainstUpperCard(const CharacterClass& owner, const Card& upper,
                                                               const Card& card, const Branch& branch) const {
        const Branch& rival = upper.branches.front();
        const bool sameWays = card.symmetry == Symmetry::AsDrawn && upper.frame == card.frame;
        if (!(sameWays || rival.conditions.empty()) || !implies(mProject, branch, rival)) {
            return std::nullopt;
        }
        const Group* group = owner.findGroup(card.group);
        const Group::Mode mode = group == nullptr ? Group::Mode::All : group->mode;
        if (mode == Group::Mode::First && !callsAMethod(rival)) {
            return Warning{.kind = Shadowed, .first = rival.id};
        }
        const bool clashes = std::ranges::any_of(branch.actions, [&](const Clause& own) {
            return std::ranges::any_of(
                rival.actions, [&](const Clause& other) { return clash(own, other, mProject.bodyOf(owner.id).solid); });
        });
        return mode == Group::Mode::All && sameWays && upper.symmetry == Symmetry::AsDrawn && clashes
                   ? std::optional(Warning{.kind = AlwaysLoses, .first = rival.id})
                   : std::nullopt;
    }

    [[nodiscard]] std::optional<Warning> checkUnmeetableConditions(const Branch& branch) const {
        for (const Clause& test : branch.conditions) {
            if (test.negated || test.anyOf != Id::None || test.who() != Id::None) {
                continue;
            }
            if (test.has("message") && !mSent.contains(test.text("message"))) {
                return Warning{.kind = NeverSent, .first = test.id};
            }
            if (test.isSearch() && test.text("amount") == "some" && std::ranges::none_of(mPresent, [&](Id type) {
                    return mProject.isKindOf(type, test.reference("class"));
                })) {
                return Warning{.kind = NobodyEver, .first = test.id};
            }
        }
        return std::nullopt;
    }

    const Project& mProject;
    mutable Timings mTimings{mProject};
    /// The cards that run, and that could keep lower ones from doing anything.
    std::map<RivalKey, std::vector<const Card*>> mRivals;
    std::set<Id> mPresent;
    std::set<Id> mCalled;
    std::set<std::string> mSent;
};

} // namespace

std::vector<Warning> warningsOf(const Project& project) {
    const Checker checker(project);
    std::vector<Warning> warnings;
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            if (isBroken(project, *owner, card)) {
                warnings.push_back({.kind = Broken,
                                    .card = card.id,
                                    .branch = card.branches.front().id,
                                    .first = missingIn(project, *owner, card).front(),
                                    .position = card.source});
                continue;
            }
            for (const Branch& branch : card.branches) {
                if (std::optional<Warning> warning =
                        card.enabled ? checker.check(*owner, card, branch) : std::nullopt) {
                    warning->card = card.id;
                    warning->branch = branch.id;
                    warning->position = branch.source;
                    warnings.push_back(*warning);
                }
            }
        }
    }
    return warnings;
}

} // namespace mimica
