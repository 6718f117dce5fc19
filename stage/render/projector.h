#pragma once

#include "stage/render/camera.h"

#include <QPolygonF>
#include <QTransform>

namespace mimica {

/// A point in a camera's coordinates with a height above the ground, or a vector between two such points.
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

/// Projects 3D points onto the picture of a camera that has a tilt.
class Projector {
public:
    /// `scale` is the number of picture pixels for each stage pixel, and is used only in parallel projection.
    Projector(const Camera& camera, QSizeF picture, double scale);

    /// Returns the unit vector that points up in the picture.
    [[nodiscard]] Point3 up() const { return {{0, -mSine}, mCosine}; }
    /// Returns how far a point is in front of the eye, along the line of sight.
    [[nodiscard]] double depthOf(Point3 point) const;
    /// Returns a key for sorting things that stand on the ground: the larger it is, the farther away they are.
    [[nodiscard]] double sortDistanceOf(Point ground) const;
    /// Returns the number of picture pixels for each stage pixel at a point.
    [[nodiscard]] double scaleAt(Point3 point) const;
    /// Whether the eye is on the outer side of an upright wall.
    [[nodiscard]] bool faces(Point wall, Point outward) const;
    /// Returns the y of the horizon in the picture. It is negative if the horizon is above the picture, as it always is
    /// in parallel projection.
    [[nodiscard]] double horizon() const;

    /// Returns the pixel of a point, which must be in front of the eye.
    [[nodiscard]] QPointF project(Point3 point) const;
    /// Returns the outline in the picture of a facet's visible part, which is empty if the facet is out of sight.
    [[nodiscard]] QPolygonF outlineOf(const Facet& facet) const;
    /// Returns the transform to the picture from a texture of this size that is stretched over the facet.
    [[nodiscard]] QTransform mappingOf(const Facet& facet, QSizeF texture) const;
    /// Returns the point on the ground that a pixel shows, or std::nullopt for the sky.
    [[nodiscard]] std::optional<Point> groundAt(QPointF pixel) const;

private:
    /// Homogeneous coordinates: a pixel's x and y multiplied by the divisor, and then the divisor.
    using Homogeneous = std::array<double, 3>;

    [[nodiscard]] Homogeneous homogeneous(Point3 point) const;

    Camera::Tilt mTilt;
    QSizeF mPicture;
    /// The sine and cosine of the angle by which the camera looks down.
    double mSine;
    double mCosine;
    double mScale;
};

} // namespace mimica
