#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/placed_area.h"

namespace mimica {

/// The cells whose centres an area covers, when its base stands on a centre and faces along the grid.
struct Stencil {
    static constexpr std::size_t mostCells = 256;

    struct Offset {
        int column;
        int row;

        bool operator==(const Offset&) const = default;
    };

    /// Both by the quarter turns of the base, which stands at the origin. Each turn has as many cells.
    std::array<std::vector<Offset>, 4> cells;
    std::vector<PlacedArea> areas;
    bool turns = false;
    bool coversBase = false;
    /// Three cells by three, the commonest neighbourhood.
    bool isBlockOfNine = false;
    /// A base with this many cells between it and every edge has the area inside the scene.
    int margin = 0;

    /// Null unless the search is of a small, fixed area round an agent of the class `owner`, which runs it.
    [[nodiscard]] static std::shared_ptr<const Stencil> of(const Program& program, const Term& search,
                                                           std::uint32_t owner);
};

} // namespace mimica
