#pragma once

#include "asmobj/model/scene.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mimica {

/// The cell on whose exact centre a character stands. The upper 16 bits are the row, and the lower 16 the column.
enum class CentredCell : std::uint32_t {
    /// The character is off the centre of its cell, or outside the scene.
    None = 0xffffffffU
};

[[nodiscard]] inline std::uint32_t columnOf(CentredCell centredCell) {
    return static_cast<std::uint32_t>(centredCell) & 0xffffU;
}

[[nodiscard]] inline std::uint32_t rowOf(CentredCell centredCell) {
    return static_cast<std::uint32_t>(centredCell) >> 16U;
}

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

    /// A rectangle of cells, including both corners.
    struct Range {
        Cell low;
        Cell high;
    };

    bool operator==(const Space&) const = default;

    [[nodiscard]] Box bounds() const { return {{}, {columns * grid, rows * grid}}; }
    /// Wraps a point into the scene if the edges wrap. Otherwise the point is returned unchanged.
    [[nodiscard]] Point wrapped(Point point) const {
        return edges != Edges::Wrap || bounds().contains(point) ? point : wrapIntoScene(point);
    }

    /// The point itself if it is in the scene or the scene is open, and otherwise a point just within the border.
    [[nodiscard]] Point nearestInside(Point point) const {
        const Point last = bounds().high - Point{1, 1};
        return edges == Edges::Open || bounds().contains(point)
                   ? point
                   : Point{std::clamp(point.x, 0.0, last.x), std::clamp(point.y, 0.0, last.y)};
    }

    /// The shortest way from one point to another, round the edges where they wrap.
    [[nodiscard]] Point offset(Point from, Point to) const {
        const Point half = bounds().centre();
        return edges == Edges::Wrap ? wrapped(to - from + half) - half : to - from;
    }

    [[nodiscard]] Cell cellOf(Point point) const {
        // Clamping keeps the conversion defined however far a character strays in an open scene.
        const auto index = [this](double pixels) {
            const double cells = std::max(-1e12, std::min(1e12, pixels / grid));
            const auto whole = static_cast<std::int64_t>(cells);
            return whole - (cells < static_cast<double>(whole) ? 1 : 0);
        };
        return {index(point.x), index(point.y)};
    }

    [[nodiscard]] CentredCell centredCellOf(Point point) const {
        if (!bounds().contains(point)) {
            return CentredCell::None;
        }
        const auto column = static_cast<std::int32_t>(point.x * (1 / grid));
        const auto row = static_cast<std::int32_t>(point.y * (1 / grid));
        return Point{column + 0.5, row + 0.5} * grid == point ? static_cast<CentredCell>(row << 16 | column)
                                                              : CentredCell::None;
    }

    /// The number of a cell, counted from 0 in reading order.
    [[nodiscard]] std::uint32_t numberOf(CentredCell centredCell) const {
        return rowOf(centredCell) * static_cast<std::uint32_t>(columns) + columnOf(centredCell);
    }

    /// A cell's key in a SpatialIndex. Cells that wrap onto each other have the same key, and a cell outside the scene
    /// may share its key with another cell.
    [[nodiscard]] std::uint32_t keyOf(Cell cell) const {
        if (edges == Edges::Wrap && !contains(cell)) {
            cell = {(cell.column % columns + columns) % columns, (cell.row % rows + rows) % rows};
        }
        return static_cast<std::uint32_t>(cell.row * stride() + cell.column);
    }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
    }

    /// Whether `test` holds for `point` or, where edges wrap, for any of its repetitions inside `box`.
    template <typename Test>
    [[nodiscard]] bool anyImage(Point point, const Box& box, const Test& test) const {
        if (edges != Edges::Wrap) {
            return test(point);
        }
        if (const Box scene = bounds(); scene.contains(box.low) && scene.contains(box.high) && scene.contains(point)) {
            return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y && point.y <= box.high.y &&
                   test(point);
        }
        // Only a box many times the size of the scene holds more repetitions than this. The repetitions near its middle
        // then stand for the rest.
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

    [[nodiscard]] Range rangeOf(const Box& box) const { return {cellOf(box.low), cellOf(box.high)}; }

    /// Whether a range has fewer than `count` cells, all with different keys.
    [[nodiscard]] bool isSmall(const Range& range, std::size_t count) const {
        const std::int64_t width = range.high.column - range.low.column + 1;
        const std::int64_t height = range.high.row - range.low.row + 1;
        return width > 0 && height > 0 && width <= stride() && height <= (edges == Edges::Wrap ? rows : openStride) &&
               static_cast<std::size_t>(width * height) < count;
    }

    template <typename Visit>
    void forEachKey(const Range& range, const Visit& visit) const {
        for (std::int64_t row = range.low.row; row <= range.high.row; ++row) {
            for (std::int64_t column = range.low.column; column <= range.high.column; ++column) {
                visit(keyOf({column, row}));
            }
        }
    }

private:
    /// The key distance between rows of an open scene. It is a prime, so that rows spread over an index's buckets.
    static constexpr std::int64_t openStride = 4099;

    [[nodiscard]] std::int64_t stride() const { return edges == Edges::Open ? openStride : columns; }
    [[nodiscard]] Point wrapIntoScene(Point point) const;
};

} // namespace mimica
