#include "interpreter/resolve/diffusion.h"

#include "asmobj/support/limits.h"
#include "interpreter/state/cells.h"

#include <algorithm>

namespace mimica {
namespace {

/// Smaller amounts become 0. They would otherwise sink to where the processor is a hundred times slower.
constexpr double faintest = 1e-30;

double rateOf(const CellValue::Rate& rate, const Program& program, const State& state, double most) {
    const std::vector<Variable>& variables = program.environment.variables;
    const auto source =
        rate.variable == Id::None ? variables.end() : std::ranges::find(variables, rate.variable, &Variable::id);
    return source == variables.end()
               ? rate.fixed
               : std::clamp(state.worldValues[static_cast<std::size_t>(source - variables.begin())], 0.0, most);
}

/// Each cell gives `share` of its amount to each neighbour that it has. It works in place, a row at a time, and passes
/// each finished row to `then` while that is still in the cache.
template <typename Then>
void diffuse(std::span<double> amounts, const Space& space, double share, const Then& then) {
    const auto width = static_cast<std::size_t>(space.columns);
    const bool wraps = space.edges == Edges::Wrap;
    const auto copyIfWrapping = [&](std::span<const double> row) {
        return wraps ? std::vector(row.begin(), row.end()) : std::vector<double>(width);
    };
    std::vector<double> above = copyIfWrapping(amounts.last(width));
    const std::vector<double> beyondLast = copyIfWrapping(amounts.first(width));
    // How many of the three columns round a cell there are, and the sum of three cells down each column.
    std::vector<double> across(width, 3);
    across.front() -= wraps ? 0 : 1;
    across.back() -= wraps ? 0 : 1;
    std::vector<double> sums(width + 2);
    for (int row = 0; row < space.rows; ++row) {
        const std::span<double> own = amounts.subspan(static_cast<std::size_t>(row) * width, width);
        const bool isLast = row + 1 == space.rows;
        const double* below = isLast ? beyondLast.data() : own.data() + width;
        for (std::size_t column = 0; column < width; ++column) {
            sums[column + 1] = above[column] + own[column] + below[column];
            above[column] = own[column];
        }
        if (wraps) {
            sums.front() = sums[width];
            sums.back() = sums[1];
        }
        const double down = wraps ? 3 : 3 - static_cast<int>(row == 0) - static_cast<int>(isLast);
        for (std::size_t column = 0; column < width; ++column) {
            const double block = sums[column] + sums[column + 1] + sums[column + 2];
            own[column] += share * (block - down * across[column] * own[column]);
        }
        then(own);
    }
}

} // namespace

void diffuseAndEvaporate(const Program& program, State& state) {
    for (std::size_t layer = 0; layer < state.cells.size(); ++layer) {
        const CellValue& cells = program.cellLayers[layer].settings;
        const double share = rateOf(cells.diffusion, program, state, 100) / 800;
        const double loss =
            rateOf(cells.evaporation, program, state, cells.evaporatesEvenly ? limits::cellAmount : 100);
        const auto evaporate = [&cells, loss](std::span<double> amounts) {
            if (cells.evaporatesEvenly) {
                for (double& amount : amounts) {
                    amount -= std::min(std::max(amount, -loss), loss);
                }
            }
            const double kept = cells.evaporatesEvenly ? 1 : 1 - loss / 100;
            for (double& amount : amounts) {
                const double left = amount * kept;
                amount = std::abs(left) < faintest ? 0 : left;
            }
        };
        if (!state.cells[layer].values().empty() && (share > 0 || loss > 0)) {
            share > 0 ? diffuse(editCells(state, layer), state.space, share, evaporate)
                      : evaporate(editCells(state, layer));
        }
    }
}

} // namespace mimica
