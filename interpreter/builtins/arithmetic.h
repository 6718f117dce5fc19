#pragma once

#include "asmobj/model/signatures.h"
#include "asmobj/model/syntax.h"
#include "interpreter/state/text_pool.h"

#include <span>

// The standard functions whose result depends on their arguments alone.

namespace mimica {

/// Applies a function of logic, comparison, arithmetic or trigonometry (in degrees). An undefined result is NaN or
/// infinite.
[[nodiscard]] double applyNumeric(Function function, std::span<const double> arguments);

/// Whether a checked call works in decimals; see decimals.h. Positions and rotations are exact in binary, so a call
/// that is given one directly does not.
[[nodiscard]] bool isDecimal(const Expression& call);

/// Like applyNumeric(), for a call that isDecimal().
[[nodiscard]] double applyDecimal(Function function, std::span<const double> arguments);

[[nodiscard]] constexpr bool isTextFunction(Function function) {
    return function >= Function::Concat && function <= Function::ToNumber;
}

/// Applies a text function. Positions count code points from 0. Returns std::nullopt if toNumber gets no number.
[[nodiscard]] std::optional<Value> applyText(Function function, std::span<const Value> arguments);

} // namespace mimica
