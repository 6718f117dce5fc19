#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/placed_area.h"

namespace mimica {

/// The cells whose centres an area covers when its base agent stands on a cell centre and faces along the grid.
struct Stencil {
    static constexpr std::size_t mostCells = 256;

    struct Offset {
        int column;
        int row;

        bool operator==(const Offset&) const = default;
    };

    /// The cells and the area for each quarter turn of a base at the origin. All turns have equally many cells.
    std::array<std::vector<Offset>, 4> cells;
    std::vector<PlacedArea> areas;
    bool turns = false;
    bool coversBase = false;
    /// Whether the area is three cells by three, the commonest neighbourhood.
    bool isBlockOfNine = false;
    /// The area lies inside the scene if at least this many cells lie between the base and every edge.
    int margin = 0;

    /// Makes the stencil of a search that agents of the class `owner` run. Returns null unless the search covers a
    /// small, fixed area round the running agent.
    [[nodiscard]] static std::shared_ptr<const Stencil> of(const Program& program, const Term& search,
                                                           std::uint32_t owner);
};

} // namespace mimica
