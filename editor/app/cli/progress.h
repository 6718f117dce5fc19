#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>

namespace mimica::cli {

/// One line that counts a run's steps, or a sweep's runs. It appears only once the run has proved long, and wipes
/// itself.
class Progress {
public:
    using Clock = std::chrono::steady_clock;

    /// Without a terminal it shows nothing. `steps` is 0 where the end is not known.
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
