#pragma once

#include "stage/run/time_series.h"

#include <algorithm>
#include <utility>

namespace mimica {

/// What charts draw: the numbers of the present run, and of the last few before it.
struct ChartHistory {
    static constexpr std::size_t runsKept = 3;

    /// It reaches to the last recorded step, also after going back.
    TimeSeries present;
    /// Only runs that took a step, the latest first.
    std::deque<TimeSeries> earlier;

    void beginRun() {
        if (TimeSeries ended = std::exchange(present, {}); ended.size() > 1) {
            earlier.push_front(std::move(ended));
            earlier.resize(std::min(earlier.size(), runsKept));
        }
    }
};

} // namespace mimica
