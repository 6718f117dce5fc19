#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// A request to place many characters of one class, each on a cell of its own, picked at random.
struct Scatter {
    using Facing = RandomFacing;

    Id type = Id::None;
    std::size_t count = 0;
    Facing facing = Facing::FourWays;
    /// Whether they may stand on a cell that has a character of another class.
    bool sharesCells = false;
    std::optional<Region> region;

    /// The cells that the characters may be placed on, numbered in reading order.
    [[nodiscard]] std::vector<int> freeCells(const Scene& scene, int grid) const;
    /// Places the characters in a scene. If there are too few free cells, it fills them all.
    void addTo(Scene& scene, int grid, std::uint32_t seed) const;
};

} // namespace mimica
