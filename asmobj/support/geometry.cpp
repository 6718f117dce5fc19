#include "asmobj/support/geometry.h"

#include <cmath>
#include <numbers>

namespace mimica {

double signedAngle(double degrees) {
    const double angle = normalAngle(degrees);
    return angle > 180 ? angle - 360 : angle;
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

Point project(Point offset, double rotation) {
    const Point turned = Rotation(rotation).apply(offset);
    return {quantised(turned.x), quantised(turned.y)};
}

Point unproject(Point offset, double rotation) {
    const Point turned = Rotation(rotation).undo(offset);
    const auto tidy = [](double pixels) { return std::round(pixels * 1e5) / 1e5 + 0.0; };
    return {tidy(turned.x), tidy(turned.y)};
}

} // namespace mimica
