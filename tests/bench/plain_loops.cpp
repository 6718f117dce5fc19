#include "tests/bench/plain_loops.h"

#include "tests/bench/report.h"

namespace mimica::bench {

Lap plainLife(const Layout& layout, int steps) {
    const int side = layout.side;
    std::vector<std::uint8_t> now(static_cast<std::size_t>(side * side));
    std::vector<std::uint8_t> next(now.size());
    for (const Layout::Standing& one : layout.characters) {
        now[one.cell] = 1;
    }
    const auto before = [side](int place) { return (place == 0 ? side : place) - 1; };
    const auto after = [side](int place) { return place + 1 == side ? 0 : place + 1; };
    const double seconds = secondsFor([&] {
        for (int step = 0; step < steps; ++step, now.swap(next)) {
            for (int row = 0; row < side; ++row) {
                const std::uint8_t* above = &now[before(row) * side];
                const std::uint8_t* level = &now[row * side];
                const std::uint8_t* below = &now[after(row) * side];
                std::uint8_t* result = &next[row * side];
                const auto inColumn = [&](int column) { return above[column] + level[column] + below[column]; };
                for (int column = 0; column < side; ++column) {
                    const int nine = inColumn(before(column)) + inColumn(column) + inColumn(after(column));
                    result[column] = static_cast<std::uint8_t>(nine == 3 || nine - level[column] == 3);
                }
            }
        }
    });
    Lap lap{static_cast<double>(now.size()) * steps / seconds};
    for (int cell = 0; cell < side * side; ++cell) {
        lap.check += now[cell] * (cell + 1LL);
    }
    return lap;
}

Lap plainWalkers(const Layout& layout, int steps) {
    struct Walker {
        int column;
        int row;
        int direction;
    };
    const int side = layout.side;
    std::vector<std::uint8_t> walls(static_cast<std::size_t>(side * side));
    std::vector<Walker> walkers;
    for (const Layout::Standing& one : layout.characters) {
        if (one.className == "Wall") {
            walls[one.cell] = 1;
        } else {
            walkers.push_back({one.cell % side, one.cell / side, one.direction});
        }
    }
    const auto wrapped = [side](int place) { return place < 0 ? side - 1 : place == side ? 0 : place; };
    constexpr std::array ways{0, 1, 0, -1, 0};
    const double seconds = secondsFor([&] {
        for (int step = 0; step < steps; ++step) {
            for (Walker& walker : walkers) {
                const int column = wrapped(walker.column + ways[walker.direction]);
                const int row = wrapped(walker.row + ways[walker.direction + 1]);
                if (walls[row * side + column] != 0) {
                    walker.direction = (walker.direction + 1) % 4;
                } else {
                    walker = {column, row, walker.direction};
                }
            }
        }
    });
    Lap lap{static_cast<double>(walkers.size()) * steps / seconds};
    for (const Walker& walker : walkers) {
        lap.check += (walker.row * side + walker.column) * 4 + walker.direction;
    }
    return lap;
}

} // namespace mimica::bench
