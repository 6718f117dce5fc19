#include "asmobj/support/geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mimica {

double shareBeforeEntering(const Box& box, Point from, Point move, double tolerance) {
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double by, double low, double high) {
        if (by == 0) {
            leaves = start > low + tolerance && start < high - tolerance ? leaves : 0;
        } else {
            const auto [first, last] = std::minmax({(low - start) / by, (high - start) / by});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last - tolerance / std::abs(by));
        }
    };
    narrow(from.x, move.x, box.low.x, box.high.x);
    narrow(from.y, move.y, box.low.y, box.high.y);
    return enters < leaves ? enters : 1;
}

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
