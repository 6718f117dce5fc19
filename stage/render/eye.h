#pragma once

#include "stage/render/camera.h"

#include <QPolygonF>
#include <QTransform>

namespace mimica {

/// A place in a camera's coordinates, with a height above the ground; or the way from one such place to another.
struct Point3 {
    Point ground;
    double height = 0;

    [[nodiscard]] Point3 operator+(Point3 other) const { return {ground + other.ground, height + other.height}; }
    [[nodiscard]] Point3 operator*(double factor) const { return {ground * factor, height * factor}; }
};

/// A parallelogram in space.
struct Facet {
    Point3 corner;
    Point3 across;
    Point3 down;
};

/// Projects space onto a picture, for a camera that has a tilt.
class Eye {
public:
    /// `scale` is the picture's pixels for each of the stage's, and counts only in parallel projection.
    Eye(const Camera& camera, QSizeF picture, double scale);

    /// The way up the picture.
    [[nodiscard]] Point3 up() const { return {{0, -mSine}, mCosine}; }
    /// How far in front of the eye.
    [[nodiscard]] double depthOf(Point3 point) const;
    /// Orders things that stand on the ground: the larger is the farther.
    [[nodiscard]] double remotenessOf(Point ground) const;
    /// The picture's pixels for each of the stage's, there.
    [[nodiscard]] double scaleAt(Point3 point) const;
    /// Whether the eye is on the outer side of an upright wall.
    [[nodiscard]] bool faces(Point wall, Point outward) const;
    /// May be above the picture, and always is in parallel projection.
    [[nodiscard]] double horizon() const;

    /// Only for what is in front of the eye.
    [[nodiscard]] QPointF project(Point3 point) const;
    /// The part that is in sight; empty for none.
    [[nodiscard]] QPolygonF outlineOf(const Facet& facet) const;
    /// From a texture of this size on the facet, to the picture.
    [[nodiscard]] QTransform mappingOf(const Facet& facet, QSizeF texture) const;
    /// None for the sky.
    [[nodiscard]] std::optional<Point> groundAt(QPointF pixel) const;

private:
    /// A pixel's x and y times the divisor, and the divisor.
    using Homogeneous = std::array<double, 3>;

    [[nodiscard]] Homogeneous homogeneous(Point3 point) const;

    Camera::Tilt mTilt;
    QSizeF mPicture;
    /// Of the angle by which it looks down.
    double mSine;
    double mCosine;
    double mScale;
};

} // namespace mimica
