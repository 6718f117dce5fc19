#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>

namespace mimica::cli {

/// A progress line on the terminal, which counts steps, runs, frames or states. It appears only after half a second,
/// and is erased on destruction.
class Progress {
public:
    using Clock = std::chrono::steady_clock;

    /// If `terminal` is null, nothing is shown. `steps` is the total, or 0 if that is unknown.
    Progress(std::ostream* terminal, std::uint64_t steps, Clock::time_point start, const char* noun = "Step");
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void reach(std::uint64_t step, Clock::time_point now);

private:
    std::ostream* mTerminal;
    const char* mNoun;
    std::uint64_t mSteps;
    Clock::time_point mNextShowing;
    std::size_t mWidth = 0;
};

/// Standard error where that is a terminal, else null.
[[nodiscard]] std::ostream* errorTerminal();

} // namespace mimica::cli
