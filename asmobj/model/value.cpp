#include "asmobj/model/value.h"

#include "asmobj/support/limits.h"
#include "asmobj/support/trimmed.h"

#include <fast_float/fast_float.h>
#include <utf8.h>

#include <charconv>
#include <cmath>

namespace mimica {
namespace {

std::from_chars_result readNumber(const char* first, const char* end, std::int64_t& number) {
    return std::from_chars(first, end, number);
}

/// The browser's standard library cannot read a double.
fast_float::from_chars_result readNumber(const char* first, const char* end, double& number) {
    return fast_float::from_chars(first, end, number);
}

template <typename Number>
std::optional<Value> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = readNumber(text.data(), end, number);
    if (error != std::errc() || stop != end || !isStorable(number)) {
        return std::nullopt;
    }
    return number;
}

std::string realToText(double number) {
    if (number == std::trunc(number) && std::abs(number) <= limits::wholeNumber) {
        return std::to_string(static_cast<std::int64_t>(number));
    }
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr};
}

} // namespace

Value defaultValue(ValueType type) {
    switch (type) {
    case ValueType::Boolean:
        return false;
    case ValueType::Integer:
        return std::int64_t{0};
    case ValueType::Real:
        return 0.0;
    default:
        return std::string();
    }
}

std::string toText(const Value& value) {
    switch (typeOf(value)) {
    case ValueType::Boolean:
        return std::get<bool>(value) ? "true" : "false";
    case ValueType::Integer:
        return std::to_string(std::get<std::int64_t>(value));
    case ValueType::Real:
        return realToText(std::get<double>(value));
    default:
        return std::get<std::string>(value);
    }
}

double withoutRoundingNoise(double number, double magnitude) {
    // Powers of ten are exact up to the 22nd.
    const double decimals = magnitude > 0 ? 12 - std::floor(std::log10(magnitude)) : 0;
    if (decimals < 0 || decimals > 22) {
        return number;
    }
    const double scale = std::pow(10, decimals);
    return std::round(number * scale) / scale + 0.0;
}

bool isStorable(const Value& value) {
    switch (typeOf(value)) {
    case ValueType::Integer:
        return std::abs(static_cast<double>(std::get<std::int64_t>(value))) <= limits::wholeNumber;
    case ValueType::Real:
        return std::isfinite(std::get<double>(value));
    case ValueType::String:
        return std::get<std::string>(value).size() <= limits::textBytes && utf8::is_valid(std::get<std::string>(value));
    default:
        return true;
    }
}

std::optional<Value> parseValue(std::string_view text, ValueType type) {
    const std::string_view word = trimmed(text);
    switch (type) {
    case ValueType::Boolean:
        if (word == "true" || word == "1" || word == "false" || word == "0") {
            return word == "true" || word == "1";
        }
        return std::nullopt;
    case ValueType::Integer:
        return parseNumber<std::int64_t>(word);
    case ValueType::Real:
        return parseNumber<double>(word);
    case ValueType::String:
        return isStorable(std::string(text)) ? std::optional<Value>(std::string(text)) : std::nullopt;
    case ValueType::Agent:
        break;
    }
    return std::nullopt;
}

} // namespace mimica
