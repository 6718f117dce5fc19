#pragma once

#include "asmobj/support/names.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace mimica {

/// Attributes have one of the first four types; only variables refer to agents.
enum class ValueType : std::uint8_t { Boolean, Integer, Real, String, Agent };
inline constexpr Names<ValueType, 5> typeNames{{"Boolean", "Integer", "Real", "String", "Agent"}};

/// The alternatives are in the order of ValueType.
using Value = std::variant<bool, std::int64_t, double, std::string>;

[[nodiscard]] inline ValueType typeOf(const Value& value) {
    return static_cast<ValueType>(value.index());
}

[[nodiscard]] constexpr bool isNumeric(ValueType type) {
    return type == ValueType::Integer || type == ValueType::Real;
}

/// An Integer serves wherever a Real is wanted; nothing else converts.
[[nodiscard]] constexpr bool fits(ValueType given, ValueType wanted) {
    return given == wanted || (given == ValueType::Integer && wanted == ValueType::Real);
}

[[nodiscard]] Value defaultValue(ValueType type);

/// The shortest text that reads back as the same value, in any locale.
[[nodiscard]] std::string toText(const Value& value);

/// Rounds away the error that binary fractions leave in sums of numbers as large as `magnitude`, so that 0.1 + 0.2
/// gives 0.3.
[[nodiscard]] double withoutRoundingNoise(double number, double magnitude);

/// False for infinities, not-a-number, whole numbers too large to count exactly, and texts that are too long or
/// are not UTF-8.
[[nodiscard]] bool isStorable(const Value& value);

/// Reads a value of the given type. Returns std::nullopt if the text is not such a value, or the value is not storable.
[[nodiscard]] std::optional<Value> parseValue(std::string_view text, ValueType type);

} // namespace mimica
