#pragma once

#include "interpreter/support/chance.h"

#include <vector>

namespace mimica {

/// A source of chance that enumerates every outcome of some work. The work is repeated once for each outcome:
///
///     outcomes.begin(); do { work(outcomes); } while (outcomes.advance());
///
/// The work must depend only on its draws, and stay on one thread. Each draw is kept as an interval of [0, 1) that
/// narrows with every question about it, so two questions about the same draw agree, as they do in a real run.
class EveryOutcome : public Chance {
public:
    /// `seed` determines the scenes' fills, whose outcomes are not enumerated.
    explicit EveryOutcome(std::uint64_t seed) : mScatter(seed) {}

    void begin();
    /// Moves on to the next outcome. Returns false after the last one.
    [[nodiscard]] bool advance();
    /// Whether any draw since construction has had more possible values than were tried.
    [[nodiscard]] bool hasSampled() const { return mHasSampled; }

    [[nodiscard]] bool isExhaustive() const override { return true; }
    /// A real number has too many values to enumerate, so only a few are tried, and hasSampled() becomes true.
    [[nodiscard]] double unit(const Draw& draw) const override;
    [[nodiscard]] bool happens(const Draw& draw, double probability) const override;
    [[nodiscard]] std::uint64_t below(const Draw& draw, std::uint64_t count) const override;

private:
    struct Range {
        Draw draw;
        double low = 0;
        double high = 1;
    };

    struct Choice {
        std::uint64_t taken = 0;
        std::uint64_t count = 0;
    };

    [[nodiscard]] Range& rangeOf(const Draw& draw) const;
    [[nodiscard]] std::uint64_t choose(std::uint64_t count) const;

    SeededChance mScatter;
    mutable std::vector<Range> mRanges;
    mutable std::vector<Choice> mChoices;
    mutable std::size_t mChosen = 0;
    mutable bool mHasSampled = false;
};

} // namespace mimica
