#pragma once

#include "asmobj/model/signatures.h"
#include "interpreter/state.h"

#include <vector>

// ASM-OBJ with its names resolved and its searches and firings marked: what the evaluator walks.

namespace mimica {

/// The value of a variable that is bound to no agent.
inline constexpr double nobody = -1;
/// Set in the row of an agent that the current firing creates; the rest counts that firing's creations.
inline constexpr std::uint32_t newbornBit = 1U << 31U;
/// Stands for the world variables wherever an update needs an agent.
inline constexpr AgentRef world{std::numeric_limits<std::uint32_t>::max(), 0};

[[nodiscard]] inline double pack(AgentRef agent) {
    return static_cast<double>(std::int64_t{agent.table} << 32U | agent.row);
}

[[nodiscard]] inline AgentRef unpack(double value) {
    const auto bits = static_cast<std::int64_t>(value);
    return {static_cast<std::uint32_t>(bits >> 32U), static_cast<std::uint32_t>(bits)};
}

[[nodiscard]] inline bool isNewborn(AgentRef agent) {
    return (agent.row & newbornBit) != 0;
}

struct Stencil;

struct Term {
    enum class Op : std::uint8_t {
        Constant,      ///< `constant`
        Variable,      ///< `variable`
        Attribute,     ///< slot `index` of `variable`
        WorldVariable, ///< `index`
        Standard,      ///< `function`
        External,      ///< `index`
        Search,        ///< the external `index`, which binds `variable`
        AnyAgent,      ///< binds `variable` to any agent of its class
    };

    Op op = Op::Constant;
    ValueType type = ValueType::Boolean;
    Function function{};
    /// Whether evaluating it can leave a variable bound, so that what follows may have to backtrack into it.
    bool binds = false;
    /// For a search: whether any other term uses its variable. If not, it only matters that somebody is found.
    bool isFoundUsed = true;
    std::uint32_t index = 0;
    std::uint32_t variable = 0;
    /// Of the variable that it binds.
    std::uint32_t classIndex = 0;
    double constant = 0;
    /// See Draw::place.
    std::uint64_t place = 0;
    /// The predicate that it came from, if any.
    Id id = Id::None;
    std::vector<Term> arguments;
    /// For a search of a fixed area round `this`: the cells that it covers.
    std::shared_ptr<const Stencil> stencil;

    /// Whether it binds `variable` itself.
    [[nodiscard]] bool isSearch() const { return op == Op::Search || op == Op::AnyAgent; }
};

struct Statement {
    /// Never Firing: that is a Block with `opensFiring`.
    Rule::Kind kind = Rule::Kind::Block;
    bool opensFiring = false;
    /// Whether a batch can run it. If not, the agents that come to it run their rules alone.
    bool suitsBatches = true;
    Outcome outcome = Outcome::Running;
    Selection selection = Selection::First;
    /// What a Choose, Create or ForAll binds.
    std::uint32_t variable = 0;
    std::uint32_t classIndex = 0;
    /// For a Call, the index into Program::methodNames. One that is `inherited` looks it up in `classIndex`.
    std::uint32_t method = 0;
    bool inherited = false;
    /// See Draw::place.
    std::uint64_t place = 0;
    /// Index into Program::origins.
    std::uint32_t origin = 0;
    /// The card, branch or group that it came from, if any.
    Id id = Id::None;
    std::vector<Term> terms;
    std::vector<Statement> children;
    /// For a Conditional: the variables that its condition can bind, and that something uses.
    std::vector<std::uint32_t> bound;
};

/// How a world variable is worked out.
struct Formula {
    std::uint32_t variable = 0;
    Term term;
    /// The world variables whose present value it reads.
    std::vector<std::uint32_t> reads;
    /// Whether it reads the characters, the step or earlier values.
    bool readsRun = false;
    /// Whether it reads an earlier value, itself or through other formulas.
    bool looksBack = false;
    /// Whether a rule or a fill depends on it. If so, it stops the run when it has no value.
    bool isNeeded = false;
};

/// How messages and traces name a rule.
struct Origin {
    Id id = Id::None;
    std::string label;
    SourcePosition position;
};

} // namespace mimica
