#pragma once

#include "asmobj/model/value.h"

#include <span>
#include <vector>

namespace mimica {

enum class Function : std::uint8_t {
    And,
    Or,
    Not,
    Xor,
    If,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Modulo,
    Negate,
    Abs,
    Sign,
    Min,
    Max,
    Clamp,
    Floor,
    Ceiling,
    Round,
    Sqrt,
    Power,
    Exp,
    Log,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan2,
    Hypot,
    AngleBetween,
    ProjX,
    ProjY,
    Concat,
    Length,
    Substring,
    Contains,
    ToText,
    ToNumber,
    Random,
    RandomInteger,
    Chance,
    Step,
    IdOf,
    PictureOf,
    ChanceFor,
    Count,
    Lowest,
};

/// What a standard function takes or gives.
enum class Sort : std::uint8_t {
    Boolean,
    Integer,
    Real,
    String,
    Agent,
    /// Any number; a result of this sort is an Integer when all such arguments are.
    Number,
    /// Any type, the same for all such arguments and such a result.
    Alike,
    /// Any type but Agent.
    Scalar,
};

/// What a function can depend on, beside its arguments, the scene, messages, scents, and agents' classes, positions and
/// own attributes. A search for what can happen tells two states apart only by what some rule reads.
enum class Fact : std::uint8_t {
    Rotation,
    /// A rotation, unless the parameter "turns" is the constant false.
    RotationIfItTurns,
    Picture,
    AgentId,
    /// Where an agent started.
    Start,
    /// Where an agent was before its last move.
    LastMove,
    EarlierValue,
    /// With one of these three, the function gives that count of steps and nothing else. The age is that of its first
    /// argument.
    Step,
    SceneAge,
    Age,
    /// With either, the key is the first argument.
    KeyPress,
    KeyHold,
    /// Whether the body of its first argument was clicked; without arguments, whether anything was.
    Click,
};

using Reads = std::vector<Fact>;

struct StandardSignature {
    std::string_view name;
    Function function;
    Sort result;
    std::vector<Sort> parameters;
    /// Where it is not given, the function may read anything, and no search can answer "no".
    std::optional<Reads> reads;
    /// Whether the last parameter may be repeated.
    bool variadic = false;
};

[[nodiscard]] std::span<const StandardSignature> standardSignatures();

struct ExternalParameter {
    enum class Passing : std::uint8_t {
        ByValue,
        /// A ChooseRule's variable, which the function binds.
        ByReference,
        /// A constant that names a key.
        KeyName,
        /// A constant that names a class.
        ClassName,
        /// A constant that names a sound, or a scene.
        SoundName,
        SceneName,
        /// A constant that names a scent. Each takes a number for every cell, so a run cannot make up new ones.
        ScentName,
        /// A constant among `choices`.
        Choice,
        /// A constant that names an attribute of the class in the first parameter, or a world variable; not a text.
        AttributeName,
        WorldVariableName,
    };

    std::string name;
    ValueType type = ValueType::Real;
    Passing passing = Passing::ByValue;
    /// Makes the parameter optional.
    std::optional<Value> fallback;
    std::vector<std::string> choices;
};

struct ExternalSignature {
    std::string name;
    ValueType result = ValueType::Boolean;
    std::vector<ExternalParameter> parameters;
    /// As for a standard function.
    std::optional<Reads> reads;
    /// Whether it reads Table::past(), which only such programs keep.
    bool needsPast = false;
    /// Whether a world variable's formula may call it. It must then read nothing but the state.
    bool suitsFormulas = false;
};

/// What a CommandRule can do.
enum class Command : std::uint8_t { Become, Say, PlaySound, Tell, Broadcast, Spread, GoToScene, RestartScene };

/// By Command.
[[nodiscard]] std::span<const ExternalSignature> commandSignatures();

} // namespace mimica
