#pragma once

#include "asmobj/model/scene.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mimica {

/// The shape of the running scene: its size, its cells and what its edges do.
struct Space {
    double grid = defaultGrid;
    int columns = 1;
    int rows = 1;
    Edges edges = Edges::Open;

    struct Cell {
        std::int64_t column;
        std::int64_t row;
    };

    bool operator==(const Space&) const = default;

    [[nodiscard]] Box bounds() const { return {{}, {columns * grid, rows * grid}}; }
    /// Brings a point into a wrapping scene; in any other it stays as it is.
    [[nodiscard]] Point wrapped(Point point) const;
    /// The shortest way from one point to another, round the edges where they wrap.
    [[nodiscard]] Point offset(Point from, Point to) const;
    [[nodiscard]] Cell cellOf(Point point) const;
    /// A number for a cell. Cells that wrap onto each other share one; in an open scene others may too.
    [[nodiscard]] std::uint32_t keyOf(Cell cell) const;

    /// Whether `test` holds for `point` or, where edges wrap, for any of its repetitions inside `box`.
    template <typename Test>
    [[nodiscard]] bool anyImage(Point point, const Box& box, const Test& test) const {
        if (edges != Edges::Wrap) {
            return test(point);
        }
        // Only a box many times the size of the scene has more, and those in its middle then stand for the rest.
        constexpr int mostImages = 16;
        const Point size = bounds().high;
        const Point middle = box.centre() - size * (mostImages / 2.0);
        const Point low{std::max(box.low.x, middle.x), std::max(box.low.y, middle.y)};
        const Point first{point.x + std::ceil((low.x - point.x) / size.x) * size.x,
                          point.y + std::ceil((low.y - point.y) / size.y) * size.y};
        for (int j = 0; j < mostImages && first.y + j * size.y <= box.high.y; ++j) {
            for (int i = 0; i < mostImages && first.x + i * size.x <= box.high.x; ++i) {
                if (test(first + Point{i * size.x, j * size.y})) {
                    return true;
                }
            }
        }
        return false;
    }

    /// How many cells `box` reaches into, as a double because the box may be vast.
    [[nodiscard]] double cellCount(const Box& box) const {
        return (std::floor(box.high.x / grid) - std::floor(box.low.x / grid) + 1) *
               (std::floor(box.high.y / grid) - std::floor(box.low.y / grid) + 1);
    }

    template <typename Visit>
    void forEachKey(const Box& box, const Visit& visit) const {
        const Cell low = cellOf(box.low);
        const Cell high = cellOf(box.high);
        for (std::int64_t row = low.row; row <= high.row; ++row) {
            for (std::int64_t column = low.column; column <= high.column; ++column) {
                visit(keyOf({column, row}));
            }
        }
    }
};

} // namespace mimica
