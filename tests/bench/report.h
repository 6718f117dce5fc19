#pragma once

#include <chrono>
#include <ctime>
#include <string>
#include <vector>

namespace mimica::bench {

template <typename Work>
[[nodiscard]] double secondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// User and system time. For work on one thread, other programs disturb it less than they do secondsFor().
template <typename Work>
[[nodiscard]] double processorSecondsFor(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

[[nodiscard]] double median(std::vector<double> values);
/// To about three digits.
[[nodiscard]] std::string figure(double value);

/// Prints a row of a Markdown table, and under a header the rule.
void printRow(const std::vector<std::string>& cells);
void printHeader(const std::vector<std::string>& cells);

enum class Bound : std::uint8_t { AtLeast, AtMost };

/// These make a table of targets. A measure of 0 was not taken.
void printTargetHeader();
void printTarget(const std::string& what, double measured, Bound bound, double target);

} // namespace mimica::bench
