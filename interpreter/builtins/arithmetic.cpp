#include "interpreter/builtins/arithmetic.h"

#include "asmobj/support/decimals.h"
#include "asmobj/support/geometry.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace mimica {
namespace {

double degrees(double radians) {
    return radians * 180 / std::numbers::pi;
}

double truth(bool holds) {
    return holds ? 1 : 0;
}

/// The remainder with the sign of the divisor, so that modulo(-1, 4) is 3.
double modulo(double dividend, double divisor) {
    const double rest = std::fmod(dividend, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

} // namespace

double applyNumeric(Function function, std::span<const double> arguments) {
    const double a = arguments[0];
    const double b = arguments.size() > 1 ? arguments[1] : 0;
    switch (function) {
        using enum Function;
    case Xor:
        return truth((a != 0) != (b != 0));
    case Equal:
        return truth(a == b);
    case NotEqual:
        return truth(a != b);
    case Less:
        return truth(a < b);
    case LessOrEqual:
        return truth(a <= b);
    case Greater:
        return truth(a > b);
    case GreaterOrEqual:
        return truth(a >= b);
    case Add:
        return std::accumulate(arguments.begin(), arguments.end(), 0.0);
    case Subtract:
        return a - b;
    case Multiply:
        return std::accumulate(arguments.begin(), arguments.end(), 1.0, std::multiplies<>());
    case Divide:
        return a / b;
    case Quotient:
        return std::floor(a / b);
    case Modulo:
        return modulo(a, b);
    case Negate:
        return -a;
    case Abs:
        return std::abs(a);
    case Sign:
        return truth(a > 0) - truth(a < 0);
    case Min:
        return std::ranges::min(arguments);
    case Max:
        return std::ranges::max(arguments);
    case Clamp:
        return std::min(std::max(a, b), arguments[2]);
    case Floor:
        return std::floor(a);
    case Ceiling:
        return std::ceil(a);
    case Round:
        return std::round(a);
    case Sqrt:
        return std::sqrt(a);
    case Power:
        return std::pow(a, b);
    case Exp:
        return std::exp(a);
    case Log:
        return std::log(a);
    case Sin:
        return Rotation(a).sine();
    case Cos:
        return Rotation(a).cosine();
    case Tan:
        return Rotation(a).sine() / Rotation(a).cosine();
    case Asin:
        return degrees(std::asin(a));
    case Acos:
        return degrees(std::acos(a));
    case Atan2:
        return degrees(std::atan2(a, b));
    case Hypot:
        return std::hypot(a, b);
    case AngleBetween:
        return signedAngle(b - a);
    case ProjX:
        return project({a, b}, arguments[2]).x;
    case ProjY:
        return project({a, b}, arguments[2]).y;
    default:
        return std::numeric_limits<double>::quiet_NaN();
    }
}

bool isDecimal(const Expression& call) {
    using enum Function;
    const auto isReal = [](const Expression& argument) { return argument.meaning.type == ValueType::Real; };
    const auto isPose = [](const Expression& argument) {
        return argument.kind == Expression::Kind::Location && argument.meaning.index <= slot::rotation;
    };
    return std::ranges::count(std::array{Add, Subtract, Multiply, Divide, Quotient, Modulo},
                              static_cast<Function>(call.meaning.index)) > 0 &&
           std::ranges::any_of(call.arguments, isReal) && std::ranges::none_of(call.arguments, isPose);
}

double applyDecimal(Function function, std::span<const double> arguments) {
    const double a = arguments[0];
    const double b = arguments[1];
    switch (function) {
    case Function::Add:
        return std::accumulate(arguments.begin(), arguments.end(), 0.0, decimalSum);
    case Function::Subtract:
        return decimalSum(a, -b);
    case Function::Quotient:
        return std::floor(asDecimal(a / b));
    case Function::Modulo: {
        const double rest = asDecimal(modulo(a, b), std::abs(a));
        return rest == b ? 0 : rest;
    }
    default:
        return asDecimal(applyNumeric(function, arguments));
    }
}

std::optional<Value> applyText(Function function, std::span<const Value> arguments) {
    std::string text = toText(arguments[0]);
    switch (function) {
    case Function::Length:
        return static_cast<std::int64_t>(utf8::distance(text.begin(), text.end()));
    case Function::Substring: {
        const std::u32string characters = utf8::utf8to32(text);
        const auto bounded = [&](const Value& number) {
            return static_cast<std::size_t>(
                std::clamp<std::int64_t>(std::get<std::int64_t>(number), 0, std::ssize(characters)));
        };
        return utf8::utf32to8(characters.substr(bounded(arguments[1]), bounded(arguments[2])));
    }
    case Function::Contains:
        return text.find(toText(arguments[1])) != std::string::npos;
    case Function::ToNumber:
        return parseValue(text, ValueType::Real);
    default:
        for (const Value& more : arguments.subspan(1)) {
            text += toText(more);
        }
        return text;
    }
}

} // namespace mimica
