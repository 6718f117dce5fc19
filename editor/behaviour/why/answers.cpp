#include "editor/behaviour/why/answers.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "editor/core/text/sentences.h"
#include "editor/core/text/warning_words.h"
#include "interpreter/evaluate/evaluator.h"
#include "stage/render/value_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace mimica {
namespace {

using enum Answer::Kind;

/// Turns the replay of a step into answers about the watched agent.
class AnswerBuilder {
    Q_DECLARE_TR_FUNCTIONS(mimica::AnswerBuilder)

public:
    AnswerBuilder(const Project* project, const Replay& replay)
        : mProject(project), mReplay(replay), mWatch(replay.watch),
          mType(replay.program->classes[replay.before.find(mWatch.agent).value_or(AgentRef{}).table]) {}

    [[nodiscard]] std::vector<Answer> ofCards() const {
        std::vector<Answer> answers;
        for (const CharacterClass* owner : mProject->ancestry(mType.id)) {
            for (const Card& card : owner->cards) {
                for (const Branch& branch : card.branches) {
                    Answer& answer = answers.emplace_back(ofBranch(*owner, card, branch));
                    answer.card = card.id;
                    answer.owner = QString::fromStdString(owner->name);
                    const Branch shown = variantOf(card, branch, shownVariantOf(branch));
                    answer.rule =
                        Sentences({*mProject, owner->id, shown, card.frame}).branch(&branch != card.branches.data());
                }
            }
        }
        return answers;
    }

    [[nodiscard]] std::vector<Answer> ofRules() const {
        std::vector<Answer> answers;
        const auto add = [&](Answer answer, std::uint32_t origin) {
            answer.owner = QString::fromStdString(mType.name);
            answer.rule = labelOfRule(origin);
            answers.push_back(std::move(answer));
        };
        for (const FiringRecord& firing : mReplay.trace) {
            if (firing.actor == mWatch.agent) {
                add(ofFiring(firing), firing.origin);
            }
        }
        for (const ConditionReading& reading : mWatch.readings) {
            if (!reading.held) {
                add(ofFailure(reading, tr("part %1 of its condition is false").arg(reading.passed + 1)),
                    reading.origin);
            }
        }
        return answers;
    }

private:
    [[nodiscard]] QString labelOfRule(std::uint32_t origin) const {
        return QString::fromStdString(mReplay.program->origins[origin].label);
    }

    /// When agents act one after another, one can be created and get in the way within a single step, so it may be
    /// missing from the state before the step.
    [[nodiscard]] QString nameOf(AgentId agent) const {
        if (agent == 0) {
            return tr("the Director");
        }
        return mReplay.before.find(agent) ? labelOf(*mReplay.program, mReplay.before, agent) : tr("a new character");
    }

    /// A firing of the branch by the watched agent, preferring one that was taken. Null if there is none.
    [[nodiscard]] const FiringRecord* firingOf(const Branch& branch) const {
        const FiringRecord* best = nullptr;
        for (const FiringRecord& firing : mReplay.trace) {
            const bool isBetter =
                best == nullptr || (best->verdict != Verdict::Taken && firing.verdict == Verdict::Taken);
            best = firing.actor == mWatch.agent && firing.rule == branch.id && isBetter ? &firing : best;
        }
        return best;
    }

    /// The index of the mirrored or turned variant of a branch that a path goes through. It means nothing for a card
    /// that has only one variant.
    [[nodiscard]] static std::size_t variantIn(const std::vector<EnclosingRule>& path, const Branch& branch) {
        const auto way = std::ranges::find(path, branch.id, &EnclosingRule::rule);
        return way == path.end() ? 0 : way->part;
    }

    [[nodiscard]] static Branch variantOf(const Card& card, const Branch& branch, std::size_t way) {
        const std::vector<Branch> variants = variantsOf(branch, card.frame, card.symmetry);
        return variants.at(way % variants.size());
    }

    [[nodiscard]] std::optional<std::size_t> firedVariantOf(const Branch& branch) const {
        const FiringRecord* firing = firingOf(branch);
        const auto path = firing == nullptr ? mWatch.firingPaths.end() : mWatch.firingPaths.find(firing->origin);
        return path == mWatch.firingPaths.end() ? std::nullopt : std::optional(variantIn(path->second, branch));
    }

    /// The variant that fired, or else the one whose conditions came nearest to holding.
    [[nodiscard]] std::size_t shownVariantOf(const Branch& branch) const {
        const ConditionReading* reading = readingOf(branch);
        return firedVariantOf(branch).value_or(reading == nullptr ? 0 : variantIn(reading->path, branch));
    }

    /// The reading of the variant that fired, or else of the one that came nearest to holding. Null if there is none.
    [[nodiscard]] const ConditionReading* readingOf(const Branch& branch) const {
        const std::optional<std::size_t> fired = firedVariantOf(branch);
        const auto nearness = [&](const ConditionReading& one) {
            const std::size_t way = variantIn(one.path, branch);
            // On a tie, prefer the variant as it is drawn, whichever one happened to be tried first.
            return std::tuple(one.held, way == fired, one.passed, -static_cast<std::ptrdiff_t>(way));
        };
        const ConditionReading* best = nullptr;
        for (const ConditionReading& reading : mWatch.readings) {
            if (std::ranges::count(branch.conditions, reading.predicate, &Clause::id) > 0 &&
                (best == nullptr || nearness(reading) > nearness(*best))) {
                best = &reading;
            }
        }
        return best;
    }

    /// The card's branch whose conditions held. Null if there is none, or if the card was not tried.
    [[nodiscard]] const Branch* branchTaken(const Card& card) const {
        if (!mWatch.reached.contains(card.id) && !mWatch.reached.contains(card.branches.front().id)) {
            return nullptr;
        }
        const auto found = std::ranges::find_if(card.branches, [this](const Branch& branch) {
            const ConditionReading* reading = readingOf(branch);
            return branch.conditions.empty() || firingOf(branch) != nullptr || (reading != nullptr && reading->held);
        });
        return found == card.branches.end() ? nullptr : &*found;
    }

    [[nodiscard]] Answer ofBranch(const CharacterClass& owner, const Card& card, const Branch& branch) const {
        if (!card.enabled) {
            return {.kind = Off, .text = tr("This rule is switched off.")};
        }
        if (isBroken(*mProject, owner, card)) {
            return {.kind = Off, .text = whatIsMissing(*mProject, card)};
        }
        const ConditionReading* reading = readingOf(branch);
        const FiringRecord* firing = firingOf(branch);
        const Branch* taken = branchTaken(card);
        const auto isBusy = [&](const ConditionReading& one) { return one.predicate == card.id && !one.held; };
        if (firing == nullptr && std::ranges::any_of(mWatch.readings, isBusy)) {
            return {.text = tr("It was not tried, because it is still waiting or gliding from last time.")};
        }
        if (firing != nullptr && firing->updates.empty() && firing->verdict == Verdict::Taken &&
            !branch.actions.empty()) {
            return {.kind = Fired, .text = tr("It fitted, but there was nothing to do this time.")};
        }
        if (firing != nullptr || taken == &branch) {
            Answer answer = ofFiring(firing == nullptr ? FiringRecord{} : *firing);
            answer.areas = reading == nullptr ? answer.areas : reading->areas;
            return answer;
        }
        if (reading != nullptr) {
            return ofFailure(*reading, oppositeOf(*reading, owner, card, branch));
        }
        if (taken != nullptr) {
            return {.kind = EarlierBranch,
                    .text = tr("It was not needed, because an earlier part of its card fitted.")};
        }
        return ofUntried(owner, card);
    }

    /// Words the negation of the condition that failed, which is what was true instead.
    [[nodiscard]] QString oppositeOf(const ConditionReading& reading, const CharacterClass& owner, const Card& card,
                                     const Branch& branch) const {
        const Branch tried = variantOf(card, branch, variantIn(reading.path, branch));
        Clause opposite = *tried.find(reading.predicate);
        opposite.negated = !opposite.negated;
        return Sentences({*mProject, owner.id, tried, card.frame}).clause(opposite);
    }

    /// Numbers are rounded, but never so far that two different ones look the same.
    [[nodiscard]] static QString comparisonOf(const Value& left, const Value& right) {
        const auto textOf = [](const Value& value, int digits) {
            return typeOf(value) == ValueType::Real ? numberText(std::get<double>(value), digits) : valueText(value);
        };
        const auto numberOf = [](const Value& value) { return parseValue(toText(value), ValueType::Real); };
        int digits = 3;
        while (digits < 17 && numberOf(left) != numberOf(right) && textOf(left, digits) == textOf(right, digits)) {
            ++digits;
        }
        return tr("It compared %1 with %2.").arg(textOf(left, digits), textOf(right, digits));
    }

    [[nodiscard]] Answer ofFailure(const ConditionReading& reading, const QString& cause) const {
        Answer answer{.kind = Failed, .culprit = reading.culprit, .areas = reading.areas};
        answer.text = reading.beyondEdge ? tr("It did not fit, because the stage ends where it looks.")
                                         : tr("It did not fit, because %1.").arg(cause);
        if (reading.culprit != 0) {
            answer.text += " " + tr("Look at %1.").arg(nameOf(reading.culprit));
        }
        if (reading.sides) {
            answer.text += " " + comparisonOf(reading.sides->first, reading.sides->second);
        }
        return answer;
    }

    [[nodiscard]] Answer ofFiring(const FiringRecord& firing) const {
        switch (firing.verdict) {
        case Verdict::Taken:
            return {.kind = Fired, .text = tr("It happened.")};
        case Verdict::HitEdge:
            return {.kind = Blocked, .text = tr("It fitted, but the edge of the stage was in the way.")};
        case Verdict::HitSolid:
            return {.kind = Blocked,
                    .text = tr("It fitted, but %1 was in the way, and both are solid.")
                                .arg(firing.rivalActor == 0 ? tr("a new character") : nameOf(firing.rivalActor)),
                    .culprit = firing.rivalActor};
        case Verdict::Clashed:
            break;
        }
        const QString rival =
            mProject == nullptr ? labelOfRule(firing.rivalOrigin) : Sentences::quote(*mProject, firing.rivalRule);
        if (firing.rivalActor == firing.actor) {
            return {.kind = Clashed,
                    .text = firing.rivalOrigin == firing.origin
                                ? tr("It fitted, but it wanted to do two different things at once.")
                                : tr("It fitted, but it lost to another of its rules. %1").arg(rival)};
        }
        return {.kind = Clashed,
                .text = tr("It fitted, but %1 got there first. %2").arg(nameOf(firing.rivalActor), rival),
                .culprit = firing.rivalActor};
    }

    [[nodiscard]] Answer ofUntried(const CharacterClass& owner, const Card& card) const {
        const Group* group = owner.findGroup(card.group);
        if (mWatch.ran && group == nullptr) {
            return {.text = tr("It was not tried, because this character was gone by then, or the game was over.")};
        }
        if (!mWatch.ran) {
            return {.text = mType.body.period > 1
                                ? tr("It was not tried, because this character acts only every %1 steps.")
                                      .arg(mType.body.period)
                                : tr("It was not tried, because this character had no turn in this step.")};
        }
        if (const Group* method = mProject->findMethod(owner.id, group->method());
            method != nullptr && !mWatch.reached.contains(group->id)) {
            const auto hasVersion = [&](const CharacterClass* type) { return type->versionOf(method->id) != nullptr; };
            const std::vector<const CharacterClass*> line = mProject->ancestry(mType.id);
            const CharacterClass* nearest = *std::ranges::find_if(line, hasVersion);
            const QString name = QString::fromStdString(method->name);
            return {.text = nearest == &owner ? tr("It was not tried, because no rule said to do “%1”.").arg(name)
                                              : tr("It was not tried, because every %1 does “%2” differently.")
                                                    .arg(QString::fromStdString(nearest->name), name)};
        }
        // A rule that only called a method in which nothing fitted lets the group go on, so the last one counts.
        const Branch* chosen = nullptr;
        for (const Card* other : owner.cardsIn(group->id)) {
            chosen = branchTaken(*other) == nullptr ? chosen : branchTaken(*other);
        }
        if (group->mode == Group::Mode::Turns || chosen == nullptr) {
            return {.text = tr("It was not tried, because it was another rule’s turn in its group.")};
        }
        return {.kind = EarlierBranch,
                .text = (group->mode == Group::Mode::First
                             ? tr("It was not tried, because an earlier rule of its group fitted. %1")
                             : tr("It was not tried, because luck picked another rule of its group. %1"))
                            .arg(Sentences::quote(*mProject, chosen->id))};
    }

    const Project* mProject;
    const Replay& mReplay;
    const Watch& mWatch;
    const ClassInfo& mType;
};

} // namespace

std::vector<Answer> answersOf(const Project* project, const Replay& replay) {
    const AnswerBuilder why(project, replay);
    return project == nullptr ? why.ofRules() : why.ofCards();
}

QString labelOf(const Program& program, const State& state, AgentId agent) {
    return QString::fromStdString(agentLabel(program, state.find(agent).value_or(AgentRef{}).table, agent));
}

} // namespace mimica
