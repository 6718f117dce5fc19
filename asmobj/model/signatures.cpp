#include "asmobj/model/signatures.h"

namespace mimica {

std::span<const StandardSignature> standardSignatures() {
    using enum Sort;
    using F = Function;
    static const Reads pure;
    static const std::vector<StandardSignature> signatures{
        {"and", F::And, Boolean, {Boolean}, pure, true},
        {"or", F::Or, Boolean, {Boolean}, pure, true},
        {"not", F::Not, Boolean, {Boolean}, pure},
        {"xor", F::Xor, Boolean, {Boolean, Boolean}, pure},
        {"if", F::If, Alike, {Boolean, Alike, Alike}, pure},
        {"equal", F::Equal, Boolean, {Alike, Alike}, pure},
        {"notEqual", F::NotEqual, Boolean, {Alike, Alike}, pure},
        {"less", F::Less, Boolean, {Real, Real}, pure},
        {"lessOrEqual", F::LessOrEqual, Boolean, {Real, Real}, pure},
        {"greater", F::Greater, Boolean, {Real, Real}, pure},
        {"greaterOrEqual", F::GreaterOrEqual, Boolean, {Real, Real}, pure},
        {"add", F::Add, Number, {Number, Number}, pure, true},
        {"subtract", F::Subtract, Number, {Number, Number}, pure},
        {"multiply", F::Multiply, Number, {Number, Number}, pure, true},
        {"divide", F::Divide, Real, {Real, Real}, pure},
        {"quotient", F::Quotient, Integer, {Real, Real}, pure},
        {"modulo", F::Modulo, Number, {Number, Number}, pure},
        {"negate", F::Negate, Number, {Number}, pure},
        {"abs", F::Abs, Number, {Number}, pure},
        {"sign", F::Sign, Integer, {Real}, pure},
        {"min", F::Min, Number, {Number, Number}, pure, true},
        {"max", F::Max, Number, {Number, Number}, pure, true},
        {"clamp", F::Clamp, Number, {Number, Number, Number}, pure},
        {"floor", F::Floor, Integer, {Real}, pure},
        {"ceiling", F::Ceiling, Integer, {Real}, pure},
        {"round", F::Round, Integer, {Real}, pure},
        {"sqrt", F::Sqrt, Real, {Real}, pure},
        {"power", F::Power, Real, {Real, Real}, pure},
        {"exp", F::Exp, Real, {Real}, pure},
        {"log", F::Log, Real, {Real}, pure},
        {"sin", F::Sin, Real, {Real}, pure},
        {"cos", F::Cos, Real, {Real}, pure},
        {"tan", F::Tan, Real, {Real}, pure},
        {"asin", F::Asin, Real, {Real}, pure},
        {"acos", F::Acos, Real, {Real}, pure},
        {"atan2", F::Atan2, Real, {Real, Real}, pure},
        {"hypot", F::Hypot, Real, {Real, Real}, pure},
        {"angleBetween", F::AngleBetween, Real, {Real, Real}, pure},
        {"projX", F::ProjX, Real, {Real, Real, Real}, pure},
        {"projY", F::ProjY, Real, {Real, Real, Real}, pure},
        // The paper uses both spellings.
        {"Xproj", F::ProjX, Real, {Real, Real, Real}, pure},
        {"Yproj", F::ProjY, Real, {Real, Real, Real}, pure},
        {"concat", F::Concat, String, {Scalar}, pure, true},
        {"length", F::Length, Integer, {String}, pure},
        {"substring", F::Substring, String, {String, Integer, Integer}, pure},
        {"contains", F::Contains, Boolean, {String, String}, pure},
        {"toText", F::ToText, String, {Scalar}, pure},
        {"toNumber", F::ToNumber, Real, {String}, pure},
        {"random", F::Random, Real, {}, pure},
        {"randomInteger", F::RandomInteger, Integer, {Integer, Integer}, pure},
        {"chance", F::Chance, Boolean, {Real}, pure},
        {"step", F::Step, Integer, {}, Reads{Fact::Step}},
        {"idOf", F::IdOf, Integer, {Agent}, Reads{Fact::AgentId}},
        {"pictureOf", F::PictureOf, String, {Agent}, Reads{Fact::Picture}},
        {"chanceFor", F::ChanceFor, Boolean, {Real, Agent}, pure},
        {"count", F::Count, Integer, {Agent, Boolean}, pure},
        {"lowest", F::Lowest, Boolean, {Agent, Boolean, Real}, pure},
        {"randomReal", F::RandomReal, Real, {Real, Real}, pure},
        {"sumOf", F::SumOf, Real, {Agent, Boolean, Real}, pure},
        {"minOf", F::MinOf, Real, {Agent, Boolean, Real}, pure},
        {"maxOf", F::MaxOf, Real, {Agent, Boolean, Real}, pure},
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
        {.name = "SkipPath", .parameters = {who}},
        {.name = "Travel", .parameters = {who, {"scene", String, SceneName}, {"x", Real}, {"y", Integer}}},
        {.name = "Ask", .parameters = {{"text", String}, {"variable", String, InputName}}},
        {.name = "Announce", .parameters = {{"text", String}}},
        {.name = "PlayMusic", .parameters = {{"sound", String, SoundName}}},
        {.name = "StopSounds"},
        {.name = "SetVolume", .parameters = {{"percent", Real}}},
        {.name = "SetCell", .parameters = {who, {"cells", String, CellValueName}, {"amount", Real}}},
        {.name = "AddToCell", .parameters = {who, {"cells", String, CellValueName}, {"amount", Real}}},
        {.name = "ClearTrails"},
    };
    return signatures;
}

} // namespace mimica
