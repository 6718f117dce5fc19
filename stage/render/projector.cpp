#include "stage/render/projector.h"

#include <algorithm>

namespace mimica {
namespace {

/// What is nearer than this to the eye is cut off.
constexpr double nearestDepth = 0.5;
/// At a zoom of 100%, about 75 degrees go across the longer side.
constexpr double focalLength = 0.65;

} // namespace

Projector::Projector(const Camera& camera, QSizeF picture, double scale)
    : mTilt(camera.tilt.value()), mPicture(picture), mSine(mTilt.height / std::hypot(mTilt.height, mTilt.distance)),
      mCosine(mTilt.distance / std::hypot(mTilt.height, mTilt.distance)),
      mScale(mTilt.isPerspective ? focalLength * camera.zoom.value_or(1) * std::max(picture.width(), picture.height())
                                 : scale) {}

double Projector::depthOf(Point3 point) const {
    return (mTilt.distance - point.ground.y) * mCosine + (mTilt.height - point.height) * mSine;
}

double Projector::sortDistanceOf(Point ground) const {
    return mTilt.isPerspective ? std::hypot(ground.x, ground.y - mTilt.distance) : -ground.y;
}

double Projector::scaleAt(Point3 point) const {
    return mTilt.isPerspective ? mScale / std::max(depthOf(point), nearestDepth) : mScale;
}

bool Projector::faces(Point wall, Point outward) const {
    const Point toEye = mTilt.isPerspective ? Point{0, mTilt.distance} - wall : Point{0, 1};
    return toEye.x * outward.x + toEye.y * outward.y > 0;
}

double Projector::horizon() const {
    return mTilt.isPerspective && mCosine > 0 ? mPicture.height() / 2 - mScale * mSine / mCosine : -1;
}

Projector::Homogeneous Projector::homogeneous(Point3 point) const {
    const double divisor = mTilt.isPerspective ? depthOf(point) : 1;
    return {mScale * point.ground.x + divisor * mPicture.width() / 2,
            mScale * (point.ground.y * mSine - point.height * mCosine) + divisor * mPicture.height() / 2, divisor};
}

QPointF Projector::project(Point3 point) const {
    const auto [x, y, divisor] = homogeneous(point);
    return {x / divisor, y / divisor};
}

QPolygonF Projector::outlineOf(const Facet& facet) const {
    std::vector<Homogeneous> corners{homogeneous(facet.corner), homogeneous(facet.corner + facet.across),
                                     homogeneous(facet.corner + facet.across + facet.down),
                                     homogeneous(facet.corner + facet.down)};
    // Clip against the near plane and the four sides. Each plane is three coefficients and a constant, and a corner is
    // inside if their weighted sum is not negative.
    for (const std::array<double, 4>& limit : {std::array<double, 4>{0, 0, 1, -nearestDepth},
                                               {1, 0, 1, 0},
                                               {0, 1, 1, 0},
                                               {-1, 0, mPicture.width() + 1, 0},
                                               {0, -1, mPicture.height() + 1, 0}}) {
        const auto slack = [&](const Homogeneous& one) {
            return one[0] * limit[0] + one[1] * limit[1] + one[2] * limit[2] + limit[3];
        };
        std::vector<Homogeneous> kept;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Homogeneous& from = corners[index];
            const Homogeneous& to = corners[(index + 1) % corners.size()];
            if (slack(from) >= 0) {
                kept.push_back(from);
            }
            if ((slack(from) >= 0) != (slack(to) >= 0)) {
                const double share = slack(from) / (slack(from) - slack(to));
                std::ranges::transform(from, to, kept.emplace_back().begin(),
                                       [share](double one, double other) { return std::lerp(one, other, share); });
            }
        }
        corners = std::move(kept);
    }
    QPolygonF outline;
    for (const auto& [x, y, divisor] : corners) {
        outline << QPointF(x / divisor, y / divisor);
    }
    return outline;
}

QTransform Projector::mappingOf(const Facet& facet, QSizeF texture) const {
    const Homogeneous at = homogeneous(facet.corner);
    Homogeneous u = homogeneous(facet.corner + facet.across);
    Homogeneous v = homogeneous(facet.corner + facet.down);
    for (std::size_t part = 0; part < at.size(); ++part) {
        u.at(part) = (u.at(part) - at.at(part)) / texture.width();
        v.at(part) = (v.at(part) - at.at(part)) / texture.height();
    }
    return {u[0], u[1], u[2], v[0], v[1], v[2], at[0], at[1], at[2]};
}

std::optional<Point> Projector::groundAt(QPointF pixel) const {
    const Point offset = Point{pixel.x() - mPicture.width() / 2, pixel.y() - mPicture.height() / 2} * (1 / mScale);
    if (!mTilt.isPerspective) {
        return Point{offset.x, offset.y / mSine};
    }
    const double fall = mSine + offset.y * mCosine;
    if (fall <= 0) {
        return std::nullopt;
    }
    return Point{0, mTilt.distance} + Point{offset.x, offset.y * mSine - mCosine} * (mTilt.height / fall);
}

} // namespace mimica
