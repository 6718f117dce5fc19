#include "interpreter/evaluate/fills.h"

#include "asmobj/model/population.h"
#include "interpreter/state/cells.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

/// For each cell number, whether an agent from one of the given tables stands in that cell.
std::vector<bool> takenCells(const State& state, std::span<const std::uint32_t> types) {
    const Space& space = state.space;
    std::vector<bool> taken(cellTotal(space));
    for (const std::uint32_t type : types) {
        for (std::uint32_t row = 0; row < state.tables[type].size(); ++row) {
            if (const Point at = state.tables[type].position(row); space.bounds().contains(at)) {
                taken[static_cast<std::size_t>(static_cast<int>(at.y / space.grid) * space.columns +
                                               static_cast<int>(at.x / space.grid))] = true;
            }
        }
    }
    return taken;
}

} // namespace

std::vector<FillPlacement> placementsOfFill(const Program& program, const State& state, const Chance& chance,
                                            std::size_t index) {
    const NamedScene& scene = program.environment.scenes[state.scene];
    const Fill<std::string>& fill = scene.fills[index];
    std::vector<bool> taken = takenCells(state, fill.sharesCells ? std::vector{program.classes.find(fill.type).value()}
                                                                 : program.classes[0].family);
    for (std::size_t cell = 0; fill.region && cell < taken.size(); ++cell) {
        taken[cell] = taken[cell] || !fill.region->holds(cell, scene.columns);
    }
    const auto free = static_cast<double>(std::count(taken.begin(), taken.end(), false));
    const auto variable = findVariable(program.environment.variables, fill.variable);
    const double amount = variable ? state.worldValues[*variable] : fill.amount;
    const double wanted = fill.unit == FillUnit::Characters ? amount
                          : fill.unit == FillUnit::Percent  ? amount * free / 100
                                                            : amount * free;
    const auto count = static_cast<std::size_t>(std::round(std::clamp(wanted, 0.0, free)));
    requireRoomFor(count + state.agentCount(), program.classes, fill.source);

    // Each cell draws a number and the lowest are filled. With the same seed, a larger amount then fills the same cells
    // as a smaller amount, and some more.
    const auto draw = [&](std::uint32_t cell, std::uint64_t attempt) {
        return Draw{state.step, cell, firstFillPlace + index, attempt};
    };
    std::vector<std::pair<double, std::uint32_t>> lots;
    for (std::uint32_t cell = 0; count > 0 && cell < taken.size(); ++cell) {
        if (!taken[cell]) {
            lots.emplace_back(chance.unit(draw(cell, 0)), cell);
        }
    }
    std::ranges::nth_element(lots, lots.begin() + static_cast<std::ptrdiff_t>(count));
    lots.resize(count);
    std::ranges::sort(lots, {}, [](const auto& lot) { return lot.second; });

    const std::uint64_t ways = fill.facing == RandomFacing::FourWays ? 4 : 360;
    std::vector<FillPlacement> placements;
    for (const auto& [lot, cell] : lots) {
        const std::uint64_t degrees =
            fill.facing == RandomFacing::Right ? 0 : 360 / ways * chance.below(draw(cell, 1), ways);
        placements.push_back({centreOfCell(state.space, cell), static_cast<double>(degrees)});
    }
    return placements;
}

} // namespace mimica
