#pragma once

#include <cmath>

namespace mimica {

/// A position or an offset in pixels, with x to the right and y down.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    [[nodiscard]] Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    [[nodiscard]] Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    [[nodiscard]] Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// An axis-aligned rectangle, from its top left corner `low` to its bottom right corner `high`.
struct Box {
    Point low;
    Point high;

    [[nodiscard]] static Box around(Point centre, Point size) { return {centre - size * 0.5, centre + size * 0.5}; }

    bool operator==(const Box&) const = default;
    [[nodiscard]] Point centre() const { return (low + high) * 0.5; }
    [[nodiscard]] Point size() const { return high - low; }
    [[nodiscard]] Box grown(Point by) const { return {low - by, high + by}; }
    /// The low sides belong to the box and the high sides do not, so that neighbouring cells share no point.
    [[nodiscard]] bool contains(Point p) const { return p.x >= low.x && p.x < high.x && p.y >= low.y && p.y < high.y; }
};

/// The share of `move` after which a point that leaves `from` enters `box`, or 1 if it never does. To reach no deeper
/// than `tolerance` is not to enter.
[[nodiscard]] double shareBeforeEntering(const Box& box, Point from, Point move, double tolerance);

/// Brings degrees into [0, 360).
[[nodiscard]] inline double normalAngle(double degrees) {
    // An angle within one turn of the range, as nearly all are, needs no division. The sum also turns -0 into 0.
    const double angle = degrees + 360.0 * (static_cast<int>(degrees < 0) - static_cast<int>(degrees >= 360));
    return angle >= 0 && angle < 360 ? angle : std::fmod(std::fmod(degrees, 360.0) + 360, 360.0);
}
/// Brings degrees into (-180, 180].
[[nodiscard]] double signedAngle(double degrees);
/// Rounds to 1/1024 px, so that sums of moves are exact and nothing drifts.
[[nodiscard]] inline double quantised(double pixels) {
    return std::round(pixels * 1024) / 1024 + 0.0;
}

/// A turn counterclockwise on screen. Angles a quarter turn apart give exactly mirrored results.
class Rotation {
public:
    Rotation() = default;
    explicit Rotation(double degrees);

    [[nodiscard]] double cosine() const { return mCosine; }
    [[nodiscard]] double sine() const { return mSine; }
    [[nodiscard]] Point apply(Point p) const { return {p.x * mCosine + p.y * mSine, p.y * mCosine - p.x * mSine}; }
    [[nodiscard]] Point undo(Point p) const { return {p.x * mCosine - p.y * mSine, p.y * mCosine + p.x * mSine}; }
    /// The size of the smallest axis-aligned box that holds a box of `size` after this rotation.
    [[nodiscard]] Point extent(Point size) const {
        return {size.x * std::abs(mCosine) + size.y * std::abs(mSine),
                size.y * std::abs(mCosine) + size.x * std::abs(mSine)};
    }

private:
    double mCosine = 1;
    double mSine = 0;
};

/// Converts an offset in a character's own directions to an offset on screen, as ASM-OBJ's projX and projY do.
[[nodiscard]] Point project(Point offset, double rotation);
/// The reverse of project(), precise enough that projecting the result gives `offset` back exactly.
[[nodiscard]] Point unproject(Point offset, double rotation);

/// The centre of the grid cell that holds `point`.
[[nodiscard]] inline Point cellCentre(Point point, double grid) {
    return {(std::floor(point.x / grid) + 0.5) * grid, (std::floor(point.y / grid) + 0.5) * grid};
}

} // namespace mimica
