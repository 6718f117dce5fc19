#include "editor/behaviour/why/cause_words.h"

#include "asmobj/visual/clauses/kinds.h"
#include "editor/core/text/sentences.h"
#include "interpreter/evaluate/evaluator.h"
#include "stage/render/value_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace mimica {

namespace {

struct CauseWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::CauseWords)

public:
    static QString whatHappened(const Cause& cause, bool isSentHome) {
        const QString subject = QString::fromStdString(cause.subject);
        const QString step = QString::number(cause.step);
        switch (cause.what) {
        case Cause::What::Removed:
            return (cause.firings.empty() ? tr("In step %1, %2 left the stage.") : tr("In step %1, %2 was removed."))
                .arg(step, subject);
        case Cause::What::Moved:
            return (isSentHome ? tr("In step %1, %2 was sent back to its start.") : tr("In step %1, %2 was moved."))
                .arg(step, subject);
        case Cause::What::Transformed:
            return tr("In step %1, %2 became something else.").arg(step, subject);
        default:
            return tr("In step %1, it went from %2 to %3.").arg(step, valueText(cause.before), valueText(cause.after));
        }
    }

    static QString whoDidIt(const Cause& cause) {
        QStringList actors;
        for (const FiringRecord& firing : cause.firings) {
            actors << (firing.actor == 0
                           ? tr("the Director")
                           : QString::fromStdString(agentLabel(*cause.program, firing.actorClass, firing.actor)));
        }
        actors.removeDuplicates();
        if (actors == QStringList(QString::fromStdString(cause.subject))) {
            return tr("One of its own rules did that.");
        }
        if (!actors.isEmpty()) {
            return tr("That was done by %1.").arg(actors.join(", "));
        }
        return cause.name.empty() ? tr("No rule did that: it went over the edge, or its time was up.")
                                  : tr("No rule did that: the dashboard did.");
    }

    static QString headline(const Cause& cause) {
        return cause.name.empty() ? tr("What happened to me?")
                                  : tr("Who changed “%1”?").arg(QString::fromStdString(cause.name));
    }
};

/// The card that has a branch, and that branch. Both are null if the id is not that of a branch.
std::pair<const Card*, const Branch*> cardWithBranch(const Project& project, Id branch) {
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            if (const auto found = std::ranges::find(card.branches, branch, &Branch::id);
                found != card.branches.end()) {
                return {&card, &*found};
            }
        }
    }
    return {};
}

} // namespace

Answer answerOf(const Project* project, const Cause& cause) {
    Answer answer{.kind = cause.name.empty() ? Answer::Kind::Befell : Answer::Kind::ChangedValue,
                  .headline = CauseWords::headline(cause)};
    QStringList rules;
    bool isSentHome = false;
    for (const FiringRecord& firing : cause.firings) {
        const QString quote = project == nullptr ? QString() : Sentences::quote(*project, firing.rule);
        rules << (quote.isEmpty() ? QString::fromStdString(cause.program->origins[firing.origin].label) : quote);
        const auto [card, branch] =
            project == nullptr ? std::pair<const Card*, const Branch*>() : cardWithBranch(*project, firing.rule);
        if (card != nullptr && answer.card == Id::None) {
            answer.card = card->id;
            answer.culprit = firing.actor;
            isSentHome = std::ranges::count(branch->actions, &kinds::goHome(), &Clause::kind) > 0;
        }
    }
    rules.removeDuplicates();
    answer.rule = rules.join('\n');
    answer.text = CauseWords::whatHappened(cause, isSentHome) + ' ' + CauseWords::whoDidIt(cause);
    return answer;
}

} // namespace mimica
