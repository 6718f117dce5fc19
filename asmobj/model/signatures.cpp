#include "asmobj/model/signatures.h"

namespace mimica {

std::span<const StandardSignature> standardSignatures() {
    using enum Sort;
    using F = Function;
    static const std::vector<StandardSignature> signatures{
        {"and", F::And, Boolean, {Boolean}, true},
        {"or", F::Or, Boolean, {Boolean}, true},
        {"not", F::Not, Boolean, {Boolean}},
        {"xor", F::Xor, Boolean, {Boolean, Boolean}},
        {"if", F::If, Alike, {Boolean, Alike, Alike}},
        {"equal", F::Equal, Boolean, {Alike, Alike}},
        {"notEqual", F::NotEqual, Boolean, {Alike, Alike}},
        {"less", F::Less, Boolean, {Real, Real}},
        {"lessOrEqual", F::LessOrEqual, Boolean, {Real, Real}},
        {"greater", F::Greater, Boolean, {Real, Real}},
        {"greaterOrEqual", F::GreaterOrEqual, Boolean, {Real, Real}},
        {"add", F::Add, Number, {Number, Number}, true},
        {"subtract", F::Subtract, Number, {Number, Number}},
        {"multiply", F::Multiply, Number, {Number, Number}, true},
        {"divide", F::Divide, Real, {Real, Real}},
        {"quotient", F::Quotient, Integer, {Real, Real}},
        {"modulo", F::Modulo, Number, {Number, Number}},
        {"negate", F::Negate, Number, {Number}},
        {"abs", F::Abs, Number, {Number}},
        {"sign", F::Sign, Integer, {Real}},
        {"min", F::Min, Number, {Number, Number}, true},
        {"max", F::Max, Number, {Number, Number}, true},
        {"clamp", F::Clamp, Number, {Number, Number, Number}},
        {"floor", F::Floor, Integer, {Real}},
        {"ceiling", F::Ceiling, Integer, {Real}},
        {"round", F::Round, Integer, {Real}},
        {"sqrt", F::Sqrt, Real, {Real}},
        {"power", F::Power, Real, {Real, Real}},
        {"exp", F::Exp, Real, {Real}},
        {"log", F::Log, Real, {Real}},
        {"sin", F::Sin, Real, {Real}},
        {"cos", F::Cos, Real, {Real}},
        {"tan", F::Tan, Real, {Real}},
        {"asin", F::Asin, Real, {Real}},
        {"acos", F::Acos, Real, {Real}},
        {"atan2", F::Atan2, Real, {Real, Real}},
        {"hypot", F::Hypot, Real, {Real, Real}},
        {"angleBetween", F::AngleBetween, Real, {Real, Real}},
        {"projX", F::ProjX, Real, {Real, Real, Real}},
        {"projY", F::ProjY, Real, {Real, Real, Real}},
        // The paper uses both spellings.
        {"Xproj", F::ProjX, Real, {Real, Real, Real}},
        {"Yproj", F::ProjY, Real, {Real, Real, Real}},
        {"concat", F::Concat, String, {Scalar}, true},
        {"length", F::Length, Integer, {String}},
        {"substring", F::Substring, String, {String, Integer, Integer}},
        {"contains", F::Contains, Boolean, {String, String}},
        {"toText", F::ToText, String, {Scalar}},
        {"toNumber", F::ToNumber, Real, {String}},
        {"random", F::Random, Real, {}},
        {"randomInteger", F::RandomInteger, Integer, {Integer, Integer}},
        {"chance", F::Chance, Boolean, {Real}},
        {"step", F::Step, Integer, {}},
        {"idOf", F::IdOf, Integer, {Agent}},
        {"pictureOf", F::PictureOf, String, {Agent}},
        {"chanceFor", F::ChanceFor, Boolean, {Real, Agent}},
        {"count", F::Count, Integer, {Agent, Boolean}},
        {"lowest", F::Lowest, Boolean, {Agent, Boolean, Real}},
    };
    return signatures;
}

std::span<const ExternalSignature> commandSignatures() {
    using enum ValueType;
    using enum ExternalParameter::Passing;
    static const ExternalParameter who{"who", Agent};
    static const ExternalParameter type{"class", String, ClassName};
    static const ExternalParameter message{"message", String};
    static const std::vector<ExternalSignature> signatures{
        {.name = "Become", .parameters = {who, type}},
        {.name = "Say", .parameters = {who, {"text", String}, {"steps", Integer, ByValue, std::int64_t{10}}}},
        {.name = "PlaySound", .parameters = {{"sound", String, SoundName}}},
        {.name = "Tell", .parameters = {who, message}},
        {.name = "Broadcast", .parameters = {type, message}},
        {.name = "Spread",
         .parameters = {who, {"scent", String, ScentName}, {"reach", Integer}, {"around", String, ClassName}}},
        {.name = "GoToScene", .parameters = {{"scene", String, SceneName}}},
        {.name = "RestartScene"},
    };
    return signatures;
}

} // namespace mimica
