#pragma once

#include "asmobj/model/value.h"

#include <span>
#include <vector>

namespace mimica {

/// The standard functions of ASM-OBJ, which docs/asm-obj.md describes.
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
    RandomReal,
    SumOf,
    MinOf,
    MaxOf,
};

/// Whether a function makes a random draw for its result.
[[nodiscard]] constexpr bool isDrawn(Function function) {
    using enum Function;
    return function == Random || function == RandomInteger || function == RandomReal || function == Chance ||
           function == ChanceFor;
}

/// Whether a function works out one number from a value of each agent that a condition finds.
[[nodiscard]] constexpr bool isSummary(Function function) {
    return function == Function::SumOf || function == Function::MinOf || function == Function::MaxOf;
}

/// The type of a standard function's parameter or result. The first five are in the order of ValueType.
enum class Sort : std::uint8_t {
    Boolean,
    Integer,
    Real,
    String,
    Agent,
    /// Any number; a result of this sort is an Integer when all such arguments are.
    Number,
    /// Any type, but all Alike arguments of a call, and an Alike result, have the same type.
    Alike,
    /// Any type but Agent.
    Scalar,
};

/// What a function can depend on, apart from its arguments, the scene, messages, cell values, and the classes,
/// positions and own attributes of agents. Explore's search treats two states as equal if they differ only in facts
/// that no rule reads.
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
    /// A function that reads Step, SceneAge or Age must return that count of steps and nothing else. Age is the age of
    /// its first argument.
    Step,
    SceneAge,
    Age,
    /// A function that reads KeyPress or KeyHold takes the key as its first argument.
    KeyPress,
    KeyHold,
    /// Whether the body of its first argument was clicked; without arguments, whether anything was.
    Click,
    /// Where the pointer is, whether its button is down, and whom it drags.
    Pointer,
    /// What the player has answered.
    Answer,
};

using Reads = std::vector<Fact>;

struct StandardSignature {
    std::string_view name;
    Function function;
    Sort result;
    std::vector<Sort> parameters;
    /// The facts that the function reads. With std::nullopt it may read anything, and Explore can never answer "no".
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
        /// A constant that names a sound, or (SceneName) a scene.
        SoundName,
        SceneName,
        /// A constant that names a cell value. A ScentName that names none declares a scent of that name.
        ScentName,
        CellValueName,
        /// A constant among `choices`.
        Choice,
        /// A constant that names an attribute of the class in the first parameter, or (WorldVariableName) a world
        /// variable. The named value must not be a String.
        AttributeName,
        WorldVariableName,
        /// A constant that names a world variable which rules can set.
        InputName,
        /// Like AttributeName, for an attribute that holds a character.
        LinkName,
    };

    std::string name;
    ValueType type = ValueType::Real;
    Passing passing = Passing::ByValue;
    /// The default value. A parameter that has one is optional.
    std::optional<Value> fallback;
    std::vector<std::string> choices;
};

struct ExternalSignature {
    std::string name;
    ValueType result = ValueType::Boolean;
    std::vector<ExternalParameter> parameters;
    /// The facts that the function reads; see StandardSignature::reads.
    std::optional<Reads> reads;
    /// Whether the function reads Table::past(). Only programs that call such a function keep that data.
    bool needsPast = false;
    /// Whether a world variable's formula may call it. It must then read nothing but the state.
    bool suitsFormulas = false;
};

/// What a CommandRule can do.
enum class Command : std::uint8_t {
    Become,
    Say,
    PlaySound,
    Tell,
    Broadcast,
    Spread,
    GoToScene,
    RestartScene,
    SkipPath,
    Travel,
    Ask,
    Announce,
    PlayMusic,
    StopSounds,
    SetVolume,
    SetCell,
    AddToCell,
    ClearTrails
};

/// The signatures of the commands, indexed by Command.
[[nodiscard]] std::span<const ExternalSignature> commandSignatures();

} // namespace mimica
