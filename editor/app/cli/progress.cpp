#include "editor/app/cli/progress.h"

#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <string>

namespace mimica::cli {
namespace {

constexpr std::chrono::milliseconds patience{500};
constexpr std::chrono::milliseconds interval{100};

} // namespace

Progress::Progress(std::ostream* terminal, std::uint64_t steps, Clock::time_point start, const char* noun)
    : mTerminal(terminal), mNoun(noun), mSteps(steps), mNextShowing(start + patience) {}

Progress::~Progress() {
    if (mWidth > 0) {
        *mTerminal << '\r' << std::string(mWidth, ' ') << '\r' << std::flush;
    }
}

void Progress::reach(std::uint64_t step, Clock::time_point now) {
    if (mTerminal == nullptr || now < mNextShowing) {
        return;
    }
    std::string line = std::string(mNoun) + " " + std::to_string(step);
    if (mSteps > 0) {
        const auto percent = static_cast<int>(100 * static_cast<double>(step) / static_cast<double>(mSteps));
        line += " of " + std::to_string(mSteps) + " (" + std::to_string(percent) + "%)";
    }
    *mTerminal << '\r' << line << std::flush;
    mWidth = line.size();
    mNextShowing = now + interval;
}

std::ostream* errorTerminal() {
    return isatty(fileno(stderr)) != 0 ? &std::cerr : nullptr;
}

} // namespace mimica::cli
