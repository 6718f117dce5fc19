#pragma once

#include "asmobj/support/geometry.h"

#include <array>
#include <cstdint>
#include <span>

namespace mimica {

/// The rectangle of a RectangularArea call, as it lies on the stage.
class PlacedArea {
public:
    /// The indices of the call's arguments.
    enum Place : std::uint8_t { Base, Left, Top, Right, Bottom, Found, Turns, Match, Heading };
    enum Matching : std::uint8_t { Centre, Touching, OwnBody };

    /// `origin`, `rotation` and `body` are the position, rotation and body size of the base agent.
    PlacedArea(std::span<const double> arguments, Point origin, double rotation, Point body, double grid)
        : mLocal{{arguments[Left], arguments[Top]}, {arguments[Right], arguments[Bottom]}}, mOrigin(origin),
          mRotation(arguments[Heading] + (arguments[Turns] != 0 ? rotation : 0)),
          mMatching(static_cast<Matching>(static_cast<int>(arguments[Match]))) {
        const Point offset = mRotation.apply(mLocal.centre());
        mCentre = mOrigin + Point{quantised(offset.x), quantised(offset.y)};
        // A slanting square could lie between the centres of cells. So one cell is moved, but keeps to quarter turns.
        if (mMatching == Centre && mLocal.size() == Point{grid, grid} && mRotation.sine() * mRotation.cosine() != 0) {
            mRotation = Rotation(
                90 * std::round(normalAngle(arguments[Heading] + (arguments[Turns] != 0 ? rotation : 0)) / 90));
            mOrigin = mCentre - mRotation.apply(mLocal.centre());
        }
        mExtent = mMatching == OwnBody ? body : mRotation.extent(mLocal.size());
    }

    [[nodiscard]] Point centre() const { return mCentre; }

    [[nodiscard]] bool isEmpty() const {
        return mMatching != OwnBody && (mLocal.size().x <= 0 || mLocal.size().y <= 0);
    }

    [[nodiscard]] bool liesBeyond(const Box& scene) const { return !touches(scene.centre(), scene.size()); }

    /// A box that holds the centre of every agent with a body of this size that can match.
    [[nodiscard]] Box reach(Point size) const {
        const Point slack{4 * tolerance, 4 * tolerance};
        return Box::around(mCentre, mMatching == Centre ? mExtent : mExtent + size).grown(slack);
    }

    [[nodiscard]] bool matches(Point position, Point size) const {
        if (mMatching == Centre) {
            const Point local = mRotation.undo(position - mOrigin);
            return mLocal.contains({quantised(local.x), quantised(local.y)});
        }
        return touches(position, size);
    }

    [[nodiscard]] std::array<Point, 4> outline() const {
        const Point half = (mMatching == OwnBody ? mExtent : mLocal.size()) * 0.5;
        std::array corners{Point{-half.x, -half.y}, Point{half.x, -half.y}, half, Point{-half.x, half.y}};
        for (Point& corner : corners) {
            corner = mCentre + (mMatching == OwnBody ? corner : mRotation.apply(corner));
        }
        return corners;
    }

private:
    static constexpr double tolerance = 1.0 / 2048;

    /// Whether two intervals, given by the distance of their middles and their lengths, share more than an end.
    static bool overlaps(double distance, double length, double otherLength) {
        return std::abs(distance) < (length + otherLength) / 2 - tolerance;
    }

    [[nodiscard]] bool touches(Point position, Point size) const {
        const Point distance = position - mCentre;
        if (!overlaps(distance.x, mExtent.x, size.x) || !overlaps(distance.y, mExtent.y, size.y)) {
            return false;
        }
        // Two rectangles are apart if an axis of either separates them. The area's own axes remain to be tested.
        const Point along = mRotation.undo(distance);
        const Point extent = mRotation.extent(size);
        return mMatching == OwnBody ||
               (overlaps(along.x, mLocal.size().x, extent.x) && overlaps(along.y, mLocal.size().y, extent.y));
    }

    Box mLocal;
    Point mOrigin;
    Rotation mRotation;
    Matching mMatching;
    Point mCentre;
    Point mExtent;
};

} // namespace mimica
