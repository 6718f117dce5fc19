#include "asmobj/visual/edit/scatter.h"

#include <algorithm>
#include <random>

namespace mimica {

std::vector<int> Scatter::freeCells(const Scene& scene, int grid) const {
    std::vector<bool> taken(static_cast<std::size_t>(scene.columns) * static_cast<std::size_t>(scene.rows));
    const Box bounds{{}, Point{1.0 * scene.columns, 1.0 * scene.rows} * grid};
    for (const Placement<Id>& placement : *scene.placements) {
        if (const Point at = placement.position; bounds.contains(at) && (!sharesCells || placement.type == type)) {
            taken[static_cast<std::size_t>(static_cast<int>(at.y / grid) * scene.columns +
                                           static_cast<int>(at.x / grid))] = true;
        }
    }
    std::vector<int> cells;
    for (std::size_t cell = 0; cell < taken.size(); ++cell) {
        if (!taken[cell] && (!region || region->holds(cell, scene.columns))) {
            cells.push_back(static_cast<int>(cell));
        }
    }
    return cells;
}

void Scatter::addTo(Scene& scene, int grid, std::uint32_t seed) const {
    std::mt19937 engine(seed);
    const std::vector<int> open = freeCells(scene, grid);
    std::vector<int> picked;
    std::sample(open.begin(), open.end(), std::back_inserter(picked), count, engine);
    const int ways = facing == Facing::Right ? 1 : facing == Facing::FourWays ? 4 : 360;
    std::uniform_int_distribution<int> way(0, ways - 1);
    std::vector<Placement<Id>>& placements = scene.placements.edit();
    for (const int cell : picked) {
        const auto [row, column] = std::div(cell, scene.columns);
        placements.push_back({type, Point{column + 0.5, row + 0.5} * grid, 360.0 / ways * way(engine)});
    }
}

} // namespace mimica
