#include "tests/bench/report.h"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace mimica::bench {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

std::string figure(double value) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(value >= 20 ? 0 : value >= 3 ? 1 : 2) << value;
    return text.str();
}

void printRow(const std::vector<std::string>& cells) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        std::cout << "| " << (index == 0 ? std::left : std::right) << std::setw(index == 0 ? 58 : 15) << cells[index]
                  << ' ';
    }
    std::cout << '|' << std::endl;
}

void printHeader(const std::vector<std::string>& cells) {
    std::cout << '\n';
    printRow(cells);
    printRow(std::vector<std::string>(cells.size(), "---"));
}

void printTargetHeader() {
    printHeader({"Target", "Measured", "Wanted", "Verdict"});
}

void printTarget(const std::string& what, double measured, Bound bound, double target) {
    const bool isMet = bound == Bound::AtLeast ? measured >= target : measured <= target;
    const bool isTaken = measured != 0;
    printRow({what, isTaken ? figure(measured) : "",
              (bound == Bound::AtLeast ? "at least " : "at most ") + figure(target),
              !isTaken ? "not measured"
              : isMet  ? "met"
                       : "MISSED"});
}

} // namespace mimica::bench
