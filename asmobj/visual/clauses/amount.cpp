#include "asmobj/visual/clauses/amount.h"

#include "asmobj/model/build.h"

#include <cmath>
#include <functional>

namespace mimica {
namespace {

template <typename Operation>
Amount combined(std::string_view function, const Amount& one, const Amount& other, const Operation& operation) {
    const std::optional<double> left = one.fixed();
    const std::optional<double> right = other.fixed();
    return left && right ? Amount(operation(*left, *right))
                         : Amount(build::call(function, {one.expression(), other.expression()}));
}

} // namespace

Amount::Amount(double number) : mExpression(build::number(number)), mFixed(number) {}

Amount Amount::rounded() const {
    return mFixed ? Amount(std::round(*mFixed)) : Amount(build::call("round", {mExpression}));
}

Amount Amount::quantised() const {
    return mFixed ? Amount(mimica::quantised(*mFixed))
                  : Amount(build::call("projX", {mExpression, build::number(0), build::number(0)}));
}

Amount Amount::squareRoot() const {
    return mFixed ? Amount(std::sqrt(*mFixed)) : Amount(build::call("sqrt", {mExpression}));
}

Amount Amount::atLeast(const Amount& least) const {
    return combined("max", *this, least, [](double one, double other) { return std::max(one, other); });
}

Amount Amount::atMost(const Amount& most) const {
    return combined("min", *this, most, [](double one, double other) { return std::min(one, other); });
}

Amount operator+(const Amount& one, const Amount& other) {
    return one.mFixed == 0 ? other : other.mFixed == 0 ? one : combined("add", one, other, std::plus<>());
}

Amount operator-(const Amount& one, const Amount& other) {
    return other.mFixed == 0 ? one : combined("subtract", one, other, std::minus<>());
}

Amount operator*(const Amount& one, const Amount& other) {
    return other.mFixed == 1 ? one : combined("multiply", one, other, std::multiplies<>());
}

Amount operator/(const Amount& one, const Amount& other) {
    return combined("divide", one, other, std::divides<>());
}

} // namespace mimica
