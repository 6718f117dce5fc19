#include "editor/core/text/net_words.h"

#include <QLocale>

namespace mimica {
namespace {

QString counted(std::uint64_t number) {
    return QLocale().toString(qulonglong{number});
}

} // namespace

QString NetWords::tokens(std::int64_t count) {
    return count == omega ? QString("ω") : QString::number(count);
}

QString NetWords::marking(const Marking& marking) {
    QStringList parts;
    std::ranges::transform(marking, std::back_inserter(parts), tokens);
    return "(" + parts.join(", ") + ")";
}

QString NetWords::sequence(const Net& net, const FiringSequence& sequence) {
    constexpr std::size_t mostNamed = 12;
    QStringList names = sequence.size() > mostNamed ? QStringList("…") : QStringList();
    for (const StateGraph::Label index : std::span(sequence).last(std::min(sequence.size(), mostNamed))) {
        names << QString::fromStdString(net.transitions.at(index).name);
    }
    return names.join(", ");
}

QString NetWords::limit(SearchEnd end) {
    const std::array words{QString(),
                           QString(),
                           tr("The search stopped at its limit of states."),
                           tr("The search stopped at its limit of memory."),
                           tr("The search stopped at its limit of time."),
                           tr("The search was stopped.")};
    return words.at(static_cast<std::size_t>(end));
}

QString NetWords::transition(std::size_t index) const {
    return QString::fromStdString(mNet.transitions.at(index).name);
}

NetWords::Statement NetWords::of(const NetVerdict& verdict, bool hoped, const QString& question, const QString& yes,
                                 const QString& no) {
    if (!verdict.holds) {
        return {tr("Unknown: %1").arg(question)};
    }
    return {*verdict.holds ? yes : no, *verdict.holds == hoped, verdict.witness};
}

NetWords::Statement NetWords::size() const {
    if (mFacts.states && mFacts.edges) {
        return {tr("Markings that can be reached: %1. Firings between them: %2.")
                    .arg(counted(*mFacts.states), counted(*mFacts.edges)),
                true};
    }
    if (mFacts.bounded.holds == false) {
        return {tr("There is no end to the markings that can be reached."), false};
    }
    return {limit(mAnalysis.graph().end()) + " " +
            tr("It has seen %1 markings.").arg(counted(mAnalysis.graph().size()))};
}

NetWords::Statement NetWords::bounded() const {
    QStringList endless;
    for (std::size_t place = 0; place < mNet.places.size(); ++place) {
        endless << (mFacts.bounds[place].most == omega ? QStringList(QString::fromStdString(mNet.places[place].name))
                                                       : QStringList());
    }
    const std::int64_t most = mFacts.mostInPlace.value_or(0);
    return of(mFacts.bounded, true, tr("whether tokens can pile up without end."),
              most <= 1 ? tr("It is safe: no place ever has more than one token.")
                        : tr("It is bounded: no place ever has more than %1 tokens.").arg(most),
              tr("It is unbounded: tokens can pile up without end on %1.").arg(endless.join(", ")));
}

std::vector<NetWords::Statement> NetWords::verdicts() const {
    const auto named = [this](const NetVerdict& verdict, std::size_t place) {
        return place < verdict.transitions.size() ? transition(verdict.transitions[place]) : QString();
    };
    const FiringSequence dead(mFacts.deadTransitions.transitions.begin(), mFacts.deadTransitions.transitions.end());
    return {size(),
            bounded(),
            of(mFacts.deadlock, false, tr("whether it can come to a deadlock."),
               tr("It can come to a deadlock, where nothing can fire."),
               tr("It has no deadlock: something can always fire.")),
            of(mFacts.deadTransitions, false, tr("whether some transition can never fire."),
               tr("These transitions are dead, and can never fire: %1.").arg(sequence(mNet, dead)),
               tr("No transition is dead: each can fire at some time.")),
            of(mFacts.live, true, tr("whether it is live."),
               tr("It is live: whatever has happened, every transition can fire again."),
               tr("It is not live: it can come to where “%1” can never fire again.").arg(named(mFacts.live, 0))),
            of(mFacts.reversible, true, tr("whether it can always get back to its start."),
               tr("It is reversible: it can always get back to its start."),
               tr("It is not reversible: it can come to where there is no way back to its start.")),
            of(mFacts.home, true, tr("whether it has a home state."),
               tr("Home states, which it can get to from anywhere: %1.").arg(counted(mFacts.homeMarkings.value_or(0))),
               tr("It has no home state: there is no marking that it can get to from everywhere.")),
            of(mFacts.persistent, true, tr("whether one firing can disable another transition."),
               tr("It is persistent: no firing disables another transition."),
               tr("It is not persistent: firing “%1” can disable “%2”.")
                   .arg(named(mFacts.persistent, 0), named(mFacts.persistent, 1)))};
}

NetWords::Statement NetWords::bound(std::size_t place) const {
    const NetAnalysis::Bound& bound = mFacts.bounds.at(place);
    const QString name = QString::fromStdString(mNet.places.at(place).name);
    const FiringSequence way = mAnalysis.reached().pathTo(bound.fullest);
    if (bound.most == omega) {
        return {tr("Tokens can pile up without end on “%1”.").arg(name), false, way};
    }
    if (!mAnalysis.graph().isComplete()) {
        return {tr("Unknown. The most tokens seen on “%1”: %2.").arg(name, tokens(bound.most)), std::nullopt, way};
    }
    return {tr("The most tokens that “%1” can have: %2.").arg(name, tokens(bound.most)), true, way};
}

NetWords::Statement NetWords::reach(const Marking& wanted) const {
    const NetVerdict verdict = mAnalysis.canReach(wanted);
    const FiringSequence way = verdict.witness.value_or(FiringSequence());
    const QString text = marking(wanted);
    return of(verdict, true, tr("whether %1 can be reached.").arg(text),
              way.empty() ? tr("%1 is where it starts.").arg(text)
                          : tr("%1 can be reached. The shortest way (firings: %2) is %3.")
                                .arg(text, counted(way.size()), sequence(mNet, way)),
              tr("%1 can never be reached.").arg(text));
}

NetWords::Statement NetWords::distance(std::size_t one, std::size_t other, const SynchronicDistance& found) const {
    if (!found.distance) {
        return {
            tr("Unknown: how far “%1” and “%2” can get ahead of each other.").arg(transition(one), transition(other))};
    }
    if (*found.distance == omega) {
        return {tr("The distance is ∞: one of “%1” and “%2” can get any number of firings ahead.")
                    .arg(transition(one), transition(other)),
                true, found.witness};
    }
    return {tr("The distance is %3: neither “%1” nor “%2” can get more firings ahead than that.")
                .arg(transition(one), transition(other), tokens(*found.distance)),
            true, found.witness};
}

} // namespace mimica
