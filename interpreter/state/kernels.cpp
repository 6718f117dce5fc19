#include "interpreter/state/kernels.h"

// Clones are chosen at load time, before ThreadSanitizer is initialised, so they are disabled under it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define MIMICA_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define MIMICA_WIDE
#endif

namespace mimica::kernels {

// Flags in these loops are integers as wide as the values compared, because that lets the compiler vectorise them.

MIMICA_WIDE void findCentredCells(const Space& space, const double* xs, const double* ys,
                                  std::span<CentredCell> centredCells) {
    const double grid = space.grid;
    const double inverse = 1 / grid;
    const Point last = space.bounds().high - Point{1, 1};
    for (std::size_t place = 0; place < centredCells.size(); ++place) {
        const double x = xs[place];
        const double y = ys[place];
        const auto column = static_cast<std::int32_t>(std::min(std::max(x, 0.0), last.x) * inverse);
        const auto row = static_cast<std::int32_t>(std::min(std::max(y, 0.0), last.y) * inverse);
        const double astray = std::abs((column + 0.5) * grid - x) + std::abs((row + 0.5) * grid - y);
        centredCells[place] =
            static_cast<CentredCell>(row << 16 | column | static_cast<std::int32_t>(astray == 0 ? 0.0 : -1.0));
    }
}

MIMICA_WIDE std::size_t findOffCentre(std::span<const CentredCell> centredCells, std::size_t first) {
    constexpr std::size_t stride = 16;
    for (; first + stride <= centredCells.size() && centredCells[first] != CentredCell::None; first += stride) {
        std::uint32_t bits = 0;
#pragma GCC unroll 1
        for (std::size_t place = 0; place < stride; ++place) {
            bits |= static_cast<std::uint32_t>(centredCells[first + place]);
        }
        if (static_cast<CentredCell>(bits) == CentredCell::None) {
            break;
        }
    }
    while (first < centredCells.size() && centredCells[first] != CentredCell::None) {
        ++first;
    }
    return first;
}

MIMICA_WIDE bool findQuarters(std::span<const double> angles, std::uint8_t* quarters) {
    std::int64_t askew = 0;
    for (std::size_t place = 0; place < angles.size(); ++place) {
        const double angle = angles[place];
        const auto quarter = static_cast<std::int32_t>(angle * (1.0 / 90));
        quarters[place] = static_cast<std::uint8_t>(quarter);
        askew |= quarter * 90.0 == angle ? 0 : -1;
    }
    return askew == 0;
}

MIMICA_WIDE bool findCells(const Space& space, std::span<const CentredCell> centredCells, std::uint32_t* cells,
                           std::int16_t* clearances) {
    const std::int32_t columns = space.columns;
    const std::int32_t rows = space.rows;
    std::uint32_t bits = 0;
    for (std::size_t place = 0; place < centredCells.size(); ++place) {
        const CentredCell centredCell = centredCells[place];
        const auto column = static_cast<std::int32_t>(columnOf(centredCell));
        const auto row = static_cast<std::int32_t>(rowOf(centredCell));
        cells[place] = static_cast<std::uint32_t>(row * columns + column);
        clearances[place] =
            static_cast<std::int16_t>(std::min(std::min(column, columns - 1 - column), std::min(row, rows - 1 - row)));
        bits |= static_cast<std::uint32_t>(centredCell);
    }
    // No real row number sets the top bit, so all bits are set only if one of the cells was CentredCell::None.
    return bits != static_cast<std::uint32_t>(CentredCell::None);
}

MIMICA_WIDE void normaliseAngles(std::span<const double> angles, double* results) {
    // The fast loop cannot handle an angle more than a turn outside [0, 360), or one so little below 0 that adding a
    // turn may round to 360.
    std::int64_t farOut = 0;
    for (const double angle : angles) {
        farOut |= (std::abs(angle - 180) < 540 ? 0 : -1) | ((angle < 0 ? -1 : 0) & (angle > -0x1p-40 ? -1 : 0));
    }
    if (farOut != 0) {
        std::ranges::transform(angles, results, normalAngle);
        return;
    }
    for (std::size_t place = 0; place < angles.size(); ++place) {
        const double angle = angles[place];
        results[place] = angle + (angle < 0 ? 360.0 : 0.0) - (angle >= 360 ? 360.0 : 0.0);
    }
}

MIMICA_WIDE bool checkResults(std::span<double> numbers, double largest) {
    std::int64_t failed = 0;
    for (double& number : numbers) {
        failed |= std::abs(number) <= largest ? 0 : -1;
        number += 0.0;
    }
    return failed == 0;
}

} // namespace mimica::kernels
