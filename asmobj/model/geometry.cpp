#include "asmobj/model/geometry.h"

#include <cmath>
#include <numbers>

namespace mimica {

double normalAngle(double degrees) {
    if (degrees >= 0 && degrees < 360) {
        return degrees + 0.0; // Adding zero turns -0 into 0.
    }
    const double angle = std::fmod(degrees, 360.0) + 360;
    return std::fmod(angle, 360.0);
}

double signedAngle(double degrees) {
    const double angle = normalAngle(degrees);
    return angle > 180 ? angle - 360 : angle;
}

double quantised(double pixels) {
    return std::round(pixels * 1024) / 1024 + 0.0;
}

Rotation::Rotation(double degrees) {
    const double angle = normalAngle(degrees);
    const int quarters = static_cast<int>(angle / 90);
    if (const double rest = angle - quarters * 90; rest != 0) {
        mCosine = std::cos(rest * std::numbers::pi / 180);
        mSine = std::sin(rest * std::numbers::pi / 180);
    }
    for (int quarter = 0; quarter < quarters; ++quarter) {
        const double sine = mSine;
        mSine = mCosine;
        mCosine = 0.0 - sine;
    }
}

Point Rotation::extent(Point size) const {
    const double c = std::abs(mCosine);
    const double s = std::abs(mSine);
    return {size.x * c + size.y * s, size.y * c + size.x * s};
}

Point project(Point offset, double rotation) {
    const Point turned = Rotation(rotation).apply(offset);
    return {quantised(turned.x), quantised(turned.y)};
}

Point unproject(Point offset, double rotation) {
    const Point turned = Rotation(rotation).undo(offset);
    const auto tidy = [](double pixels) { return std::round(pixels * 1e5) / 1e5 + 0.0; };
    return {tidy(turned.x), tidy(turned.y)};
}

Point cellCentre(Point point, double grid) {
    return {(std::floor(point.x / grid) + 0.5) * grid, (std::floor(point.y / grid) + 0.5) * grid};
}

} // namespace mimica
