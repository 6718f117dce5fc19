#pragma once

#include "interpreter/support/chance.h"

#include <vector>

namespace mimica {

/// A source of chance that goes through every outcome of some work, which is done once for each:
///
///     outcomes.begin(); do { work(outcomes); } while (outcomes.advance());
///
/// The work must depend on nothing but its draws, and keep to one thread. A draw is a number from 0 to 1 of which only
/// as much is settled as has been asked, so two questions about one draw agree as they do in a run.
class EveryOutcome : public Chance {
public:
    /// `seed` lays out what scenes scatter.
    explicit EveryOutcome(std::uint64_t seed) : mScatter(seed) {}

    void begin();
    /// False after the last.
    [[nodiscard]] bool advance();
    /// Whether some draw has had more outcomes than were tried, since it was made.
    [[nodiscard]] bool hasSampled() const { return mHasSampled; }

    [[nodiscard]] bool isExhaustive() const override { return true; }
    /// Only a few of its values are tried.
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
