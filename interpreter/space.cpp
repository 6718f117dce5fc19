#include "interpreter/space.h"

#include <algorithm>

namespace mimica {
namespace {

double wrap(double value, double size) {
    if (value >= 0 && value < size) {
        return value;
    }
    return std::fmod(std::fmod(value, size) + size, size);
}

std::int64_t wrap(std::int64_t value, std::int64_t size) {
    return value >= 0 && value < size ? value : (value % size + size) % size;
}

} // namespace

Point Space::wrapped(Point point) const {
    return edges == Edges::Wrap ? Point{wrap(point.x, columns * grid), wrap(point.y, rows * grid)} : point;
}

Point Space::offset(Point from, Point to) const {
    if (edges != Edges::Wrap) {
        return to - from;
    }
    const Point half = bounds().centre();
    return wrapped(to - from + half) - half;
}

Space::Cell Space::cellOf(Point point) const {
    // Clamping keeps the conversion defined however far a character strays in an open scene.
    const auto index = [this](double pixels) {
        return static_cast<std::int64_t>(std::clamp(std::floor(pixels / grid), -1e12, 1e12));
    };
    return {index(point.x), index(point.y)};
}

std::uint32_t Space::keyOf(Cell cell) const {
    if (edges == Edges::Wrap) {
        cell = {wrap(cell.column, std::int64_t{columns}), wrap(cell.row, std::int64_t{rows})};
    }
    constexpr std::int64_t openStride = 4099; // A prime, so that the rows of an open scene spread over the buckets.
    return static_cast<std::uint32_t>(cell.row * (edges == Edges::Open ? openStride : columns) + cell.column);
}

} // namespace mimica
