#include "tests/bench/plain_loops.h"

#include "tests/bench/report.h"

#include <numbers>
#include <numeric>
#include <random>

namespace mimica::bench {
namespace {

/// Birds on a torus, which is divided into squares at least as wide as a bird can see.
class PlainFlock {
public:
    explicit PlainFlock(const Project& project)
        : mSide(project.scenes[0].columns * project.grid), mSquares(static_cast<int>(mSide / sight)) {
        for (const Placement<Id>& placement : *project.scenes[0].placements) {
            mBirds.push_back({placement.position, placement.rotation});
        }
        mBefore = mSeen = mBirds;
    }

    [[nodiscard]] std::size_t size() const { return mBirds.size(); }

    void step() {
        sortBySquare();
        std::ranges::transform(mBefore, mBirds.begin(), [this](const Bird& bird) {
            const double angle = bird.heading * radian;
            const Point to = bird.place + Point{std::cos(angle), -std::sin(angle)} * 6;
            return Bird{{wrapped(to.x, mSide), wrapped(to.y, mSide)}, wrapped(bird.heading + turnOf(bird), 360.0)};
        });
    }

private:
    static constexpr double sight = 80;
    static constexpr double elbowRoom = 26;
    static constexpr double radian = std::numbers::pi / 180;

    struct Bird {
        Point place;
        double heading;
    };

    template <typename Number>
    static Number wrapped(Number value, Number size) {
        return value < 0 ? value + size : value >= size ? value - size : value;
    }

    static double squared(Point way) { return way.x * way.x + way.y * way.y; }
    [[nodiscard]] int squareAt(double pixels) const { return static_cast<int>(pixels * mSquares / (mSide + 1e-6)); }

    void sortBySquare() {
        const auto squareOf = [this](const Bird& bird) {
            return squareAt(bird.place.y) * mSquares + squareAt(bird.place.x);
        };
        mStarts.assign(static_cast<std::size_t>(mSquares * mSquares + 1), 0);
        std::ranges::for_each(mBirds, [&](const Bird& bird) { ++mStarts[squareOf(bird)]; });
        std::inclusive_scan(mStarts.begin(), mStarts.end(), mStarts.begin());
        std::ranges::for_each(mBirds, [&](const Bird& bird) { mBefore[--mStarts[squareOf(bird)]] = bird; });
    }

    /// The others in sight, with their places measured from `bird`.
    std::span<const Bird> seenBy(const Bird& bird) {
        const Point corner = bird.place - Point{mSide, mSide} * 0.5;
        std::size_t count = 0;
        for (const int down : {-1, 0, 1}) {
            for (const int across : {-1, 0, 1}) {
                const int square = wrapped(squareAt(bird.place.y) + down, mSquares) * mSquares +
                                   wrapped(squareAt(bird.place.x) + across, mSquares);
                for (const Bird& other :
                     std::span(mBefore.data() + mStarts[square], mBefore.data() + mStarts[square + 1])) {
                    const Point way{wrapped(other.place.x - corner.x, mSide) - mSide / 2,
                                    wrapped(other.place.y - corner.y, mSide) - mSide / 2};
                    mSeen[count] = {way, other.heading};
                    count += static_cast<std::size_t>(&other != &bird) &
                             static_cast<std::size_t>(squared(way) <= sight * sight);
                }
            }
        }
        return std::span(mSeen).first(count);
    }

    double turnOf(const Bird& bird) {
        const std::span<const Bird> seen = seenBy(bird);
        if (seen.empty()) {
            return 0;
        }
        const auto bearing = [](Point way) { return std::atan2(-way.y, way.x) / radian; };
        const auto toward = [&](double heading, double most) {
            return std::clamp(wrapped(heading - bird.heading + 180, 360.0) - 180, -most, most);
        };
        const auto anyone = [&] { return seen[mEngine() % seen.size()]; };
        const Point nearest = std::ranges::min(seen, {}, [](const Bird& other) { return squared(other.place); }).place;
        const double dodge = squared(nearest) <= elbowRoom * elbowRoom ? toward(bearing(nearest * -1), 6) : 0;
        return dodge + toward(anyone().heading, 3) + toward(bearing(anyone().place), 1);
    }

    double mSide;
    int mSquares;
    std::vector<Bird> mBirds;
    /// The birds as they were before the step, sorted by square, and where each square starts among them.
    std::vector<Bird> mBefore;
    std::vector<int> mStarts;
    std::vector<Bird> mSeen;
    std::minstd_rand mEngine;
};

} // namespace

Lap plainFlock(const Project& flock, int steps) {
    PlainFlock birds(flock);
    const double seconds = processorSecondsFor([&] {
        for (int step = 0; step < steps; ++step) {
            birds.step();
        }
    });
    return {static_cast<double>(birds.size()) * steps / seconds};
}

Lap plainDiffusion(int side, int steps, double diffusion, double evaporation) {
    // A border of one cell repeats the opposite side, so that the inner loop has no branch.
    const auto width = static_cast<std::size_t>(side) + 2;
    std::vector<double> now(width * width);
    std::vector<double> next(now.size());
    std::minstd_rand engine;
    std::ranges::generate(now, [&] { return std::uniform_real_distribution(0.0, 100.0)(engine); });
    const double given = diffusion / 800 * (1 - evaporation / 100);
    const double kept = (1 - diffusion / 100) * (1 - evaporation / 100);
    const double seconds = processorSecondsFor([&] {
        for (int step = 0; step < steps; ++step, now.swap(next)) {
            std::copy_n(&now[(width - 2) * width], width, now.data());
            std::copy_n(&now[width], width, &now[(width - 1) * width]);
            for (std::size_t first = 0; first < now.size(); first += width) {
                now[first] = now[first + width - 2];
                now[first + width - 1] = now[first + 1];
            }
            for (std::size_t first = width; first + width < now.size(); first += width) {
                const auto across = [&now](std::size_t at) { return now[at - 1] + now[at] + now[at + 1]; };
                for (std::size_t at = first + 1; at + 1 < first + width; ++at) {
                    next[at] =
                        kept * now[at] + given * (across(at - width) + now[at - 1] + now[at + 1] + across(at + width));
                }
            }
        }
    });
    if (!(now[width + 1] > 0)) {
        throw std::runtime_error("The plain loop has lost its heat");
    }
    return {static_cast<double>(side) * side * steps / seconds};
}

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
