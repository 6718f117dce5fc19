#pragma once

#include "asmobj/model/syntax.h"

#include <optional>

namespace mimica {

/// A number on a card, or the formula in its place. Arithmetic on fixed numbers is done at once, so that a kind is
/// translated in one way for both, and a card without formulas leaves the interpreter nothing more to do.
class Amount {
public:
    Amount(double number);
    explicit Amount(Expression formula) : mExpression(std::move(formula)) {}

    [[nodiscard]] const Expression& expression() const { return mExpression; }
    [[nodiscard]] std::optional<double> fixed() const { return mFixed; }

    [[nodiscard]] Amount rounded() const;
    /// Rounded as positions are.
    [[nodiscard]] Amount quantised() const;
    [[nodiscard]] Amount squareRoot() const;
    [[nodiscard]] Amount atLeast(const Amount& least) const;
    [[nodiscard]] Amount atMost(const Amount& most) const;

    friend Amount operator+(const Amount& one, const Amount& other);
    friend Amount operator-(const Amount& one, const Amount& other);
    friend Amount operator*(const Amount& one, const Amount& other);
    friend Amount operator/(const Amount& one, const Amount& other);

private:
    Expression mExpression;
    std::optional<double> mFixed;
};

/// Two amounts in pixels, along x and y.
struct Offset {
    Amount x;
    Amount y;
};

} // namespace mimica
