#include "interpreter/analysis/outcomes.h"

#include <algorithm>
#include <cmath>

namespace mimica {

void EveryOutcome::begin() {
    mChoices.clear();
    mRanges.clear();
    mChosen = 0;
}

bool EveryOutcome::advance() {
    while (!mChoices.empty() && ++mChoices.back().taken == mChoices.back().count) {
        mChoices.pop_back();
    }
    mRanges.clear();
    mChosen = 0;
    return !mChoices.empty();
}

EveryOutcome::Range& EveryOutcome::rangeOf(const Draw& draw) const {
    const auto found = std::ranges::find(mRanges, draw, &Range::draw);
    return found == mRanges.end() ? mRanges.emplace_back(Range{draw}) : *found;
}

std::uint64_t EveryOutcome::choose(std::uint64_t count) const {
    if (count <= 1) {
        return 0;
    }
    if (mChosen == mChoices.size()) {
        mChoices.push_back({0, count});
    }
    return mChoices[mChosen++].taken;
}

double EveryOutcome::unit(const Draw& draw) const {
    mHasSampled = true;
    if (draw.place >= firstFillPlace) {
        return mScatter.unit({0, draw.agent, draw.place, draw.attempt});
    }
    constexpr std::uint64_t samples = 3;
    static_cast<void>(below(draw, samples));
    const Range& range = rangeOf(draw);
    return (range.low + range.high) / 2;
}

bool EveryOutcome::happens(const Draw& draw, double probability) const {
    Range& range = rangeOf(draw);
    if (probability <= range.low || probability >= range.high) {
        return probability >= range.high;
    }
    const bool does = choose(2) == 1;
    (does ? range.high : range.low) = probability;
    return does;
}

std::uint64_t EveryOutcome::below(const Draw& draw, std::uint64_t count) const {
    const auto parts = static_cast<double>(count);
    if (draw.place >= firstFillPlace) {
        return static_cast<std::uint64_t>(unit(draw) * parts);
    }
    // A range that was cut at a third must not seem to reach into the next third.
    constexpr double hair = 1e-9;
    Range& range = rangeOf(draw);
    const double first = std::min(std::floor(range.low * parts + hair), parts - 1);
    const double last = std::max(first, std::ceil(range.high * parts - hair) - 1);
    const double taken = first + static_cast<double>(choose(static_cast<std::uint64_t>(last - first) + 1));
    range.low = std::max(range.low, taken / parts);
    range.high = std::min(range.high, (taken + 1) / parts);
    return static_cast<std::uint64_t>(taken);
}

} // namespace mimica
