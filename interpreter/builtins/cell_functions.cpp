#include "interpreter/builtins/cell_functions.h"

#include "interpreter/builtins/bodies.h"
#include "interpreter/state/cells.h"
#include "interpreter/support/chance.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mimica {

namespace {

/// The centre of a random empty cell, each being equally likely, or (-1, -1) if no cell is empty.
Point emptyCell(const ExternalCall& call) {
    constexpr std::uint64_t guesses = 64;
    const std::size_t total = cellTotal(call.state.space);
    const auto isEmpty = [&](std::size_t cell) {
        return !isTaken(call.state, call.classes[call.index(0)], cell, call.classes);
    };
    const SeededChance dice(static_cast<std::uint64_t>(std::clamp(call.number(1), 0.0, 1.0) * 0x1p53));
    for (std::uint64_t guess = 0; guess < guesses; ++guess) {
        if (const std::size_t cell = dice.below({.attempt = guess}, total); isEmpty(cell)) {
            return centreOfCell(call.state.space, cell);
        }
    }
    std::vector<std::size_t> empty;
    for (std::size_t cell = 0; cell < total; ++cell) {
        if (isEmpty(cell)) {
            empty.push_back(cell);
        }
    }
    return empty.empty() ? Point{-1, -1}
                         : centreOfCell(call.state.space, empty[dice.below({.attempt = guesses}, empty.size())]);
}

bool atEdge(const ExternalCall& call) {
    enum Side : std::uint8_t { Right, Top, Left, Bottom, Ahead, Any };
    const Space& space = call.state.space;
    const AgentRef who = call.agent(0);
    const Box body = bodyOf(call.classes, call.state, who);
    const std::array gaps{space.bounds().high.x - body.high.x, body.low.y, body.low.x,
                          space.bounds().high.y - body.high.y};
    const auto isNear = [&](double gap) { return gap < space.grid / 2; };
    if (call.index(1) == Any) {
        return std::ranges::any_of(gaps, isNear);
    }
    const auto facing = static_cast<std::size_t>(std::lround(call.state.value(who, slot::rotation) / 90)) % 4;
    return isNear(gaps.at(call.index(1) == Ahead ? facing : call.index(1)));
}

} // namespace

void addCellFunctions(Externals& externals) {
    const std::vector<ExternalParameter> empty{{"of", ValueType::String, ExternalParameter::Passing::ClassName},
                                               {"pick"}};
    externals.add({"EmptyCellX", ValueType::Real, empty, Reads{}},
                  [](const ExternalCall& call) { return emptyCell(call).x; });
    externals.add({"EmptyCellY", ValueType::Real, empty, Reads{}},
                  [](const ExternalCall& call) { return emptyCell(call).y; });
    externals.add({"AtEdge",
                   ValueType::Boolean,
                   {{"who", ValueType::Agent},
                    {"side",
                     ValueType::String,
                     ExternalParameter::Passing::Choice,
                     {},
                     {"right", "top", "left", "bottom", "ahead", "any"}}},
                   Reads{Fact::Rotation}},
                  atEdge);
}

} // namespace mimica
