#include "interpreter/state/space.h"

namespace mimica {
namespace {

double wrap(double value, double size) {
    if (value >= 0 && value < size) {
        return value;
    }
    const double shifted = value < 0 ? value + size : value - size;
    return shifted >= 0 && shifted < size ? shifted : std::fmod(std::fmod(value, size) + size, size);
}

} // namespace

Point Space::wrapIntoScene(Point point) const {
    return {wrap(point.x, columns * grid), wrap(point.y, rows * grid)};
}

} // namespace mimica
