#pragma once

#include "asmobj/model/signatures.h"
#include "interpreter/state/text_pool.h"

#include <span>

// The standard functions whose result depends on their arguments alone.

namespace mimica {

/// Logic, comparison, arithmetic and trigonometry (in degrees). A result that is undefined is not finite.
[[nodiscard]] double applyNumeric(Function function, std::span<const double> arguments);

[[nodiscard]] constexpr bool isTextFunction(Function function) {
    return function >= Function::Concat && function <= Function::ToNumber;
}

/// Texts count characters, not bytes, from 0. Nothing where toNumber is given no number.
[[nodiscard]] std::optional<Value> applyText(Function function, std::span<const Value> arguments);

} // namespace mimica
