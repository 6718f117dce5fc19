#pragma once

#include "interpreter/analysis/synchronic_distance.h"

#include <QCoreApplication>

namespace mimica {

/// What is known of a net, in plain text.
class NetWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::NetWords)

public:
    struct Statement {
        QString text;
        /// Whether the net's author would hope for this result; std::nullopt if the result is unknown.
        std::optional<bool> isDesirable;
        std::optional<FiringSequence> witness;
    };

    /// `analysis` must be the analysis of `net`, and both must outlive this object.
    NetWords(const Net& net, const NetAnalysis& analysis) : mNet(net), mAnalysis(analysis), mFacts(analysis.facts()) {}

    [[nodiscard]] std::vector<Statement> verdicts() const;
    [[nodiscard]] Statement bound(std::size_t place) const;
    [[nodiscard]] Statement reach(const Marking& wanted) const;
    [[nodiscard]] Statement distance(std::size_t one, std::size_t other, const SynchronicDistance& found) const;

    /// A number, or "ω".
    [[nodiscard]] static QString tokens(std::int64_t count);
    /// "(1, 0, ω)".
    [[nodiscard]] static QString marking(const Marking& marking);
    /// "t1, t2". Only the end of a long sequence is listed.
    [[nodiscard]] static QString sequence(const Net& net, const FiringSequence& sequence);
    /// Says which limit stopped a search early. The text is empty if the search was not cut short.
    [[nodiscard]] static QString limit(SearchEnd end);

private:
    [[nodiscard]] QString transition(std::size_t index) const;
    [[nodiscard]] static Statement of(const NetVerdict& verdict, bool hoped, const QString& question,
                                      const QString& yes, const QString& no);
    [[nodiscard]] Statement size() const;
    [[nodiscard]] Statement bounded() const;

    const Net& mNet;
    const NetAnalysis& mAnalysis;
    const NetAnalysis::Facts& mFacts;
};

} // namespace mimica
