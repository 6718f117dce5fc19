#pragma once

#include "asmobj/model/signatures.h"
#include "interpreter/state/agent_values.h"
#include "interpreter/state/state.h"

#include <vector>

// The compiled form of ASM-OBJ that the evaluators walk, with names resolved and searches and firings marked.

namespace mimica {

struct Stencil;

/// A compiled expression.
struct Term {
    enum class Op : std::uint8_t {
        Constant,      ///< The value `constant`.
        Variable,      ///< The agent in `variable`.
        Attribute,     ///< Slot `index` of the agent in `variable`.
        WorldVariable, ///< The world variable `index`.
        Standard,      ///< A call of `function`.
        External,      ///< A call of the external function `index`.
        Search,        ///< A call of the external search `index`, which binds `variable`.
        AnyAgent,      ///< Binds `variable` to any agent of its class.
    };

    Op op = Op::Constant;
    ValueType type = ValueType::Boolean;
    Function function{};
    /// Whether evaluating the term can leave a variable bound, so that later terms may have to backtrack into it.
    bool binds = false;
    /// Whether any other term uses the variable of this search. If not, it only matters whether an agent is found.
    bool isFoundUsed = true;
    /// Whether a standard call works in decimals; see applyDecimal().
    bool isDecimal = false;
    std::uint32_t index = 0;
    std::uint32_t variable = 0;
    /// The class of the variable that the term binds.
    std::uint32_t classIndex = 0;
    double constant = 0;
    /// See Draw::place.
    std::uint64_t place = 0;
    /// The id of the predicate that the term came from, or Id::None.
    Id id = Id::None;
    std::vector<Term> arguments;
    /// The cells that the term covers if it searches a fixed area round `this`; otherwise null.
    std::shared_ptr<const Stencil> stencil;

    /// Whether this term, rather than one of its arguments, binds `variable`.
    [[nodiscard]] bool isSearch() const { return op == Op::Search || op == Op::AnyAgent; }
};

/// A compiled rule.
struct Statement {
    /// The kind is never Firing: a FiringRule becomes a Block, with `opensFiring` if it starts a firing.
    Rule::Kind kind = Rule::Kind::Block;
    bool opensFiring = false;
    /// Whether a batch can run the statement. If not, the agents that reach it run their rules one at a time.
    bool suitsBatches = true;
    Outcome outcome = Outcome::Running;
    Selection selection = Selection::First;
    /// The variable that a Choose, Create or ForAll binds, and its class.
    std::uint32_t variable = 0;
    std::uint32_t classIndex = 0;
    /// A Call's index into Program::methodNames. An `inherited` call looks in the ancestors of `classIndex`. For
    /// an `inherited` Create, see Rule::inherited.
    std::uint32_t method = 0;
    bool inherited = false;
    /// See Draw::place.
    std::uint64_t place = 0;
    /// Index into Program::origins.
    std::uint32_t origin = 0;
    /// The id of the card, branch or group that the statement came from, or Id::None.
    Id id = Id::None;
    std::vector<Term> terms;
    std::vector<Statement> children;
    /// The variables that a Conditional's condition can bind and that another term uses.
    std::vector<std::uint32_t> bound;
};

/// The compiled formula of a world variable.
struct Formula {
    std::uint32_t variable = 0;
    Term term;
    /// The world variables whose present values the formula reads.
    std::vector<std::uint32_t> reads;
    /// Whether the formula reads the characters, the step count or earlier values.
    bool readsRun = false;
    /// Whether the formula reads an earlier value, directly or through other formulas.
    bool looksBack = false;
    /// Whether a rule or a fill depends on the formula. If so, the run fails when the formula has no value.
    bool isNeeded = false;
};

/// How messages and traces name a rule.
struct Origin {
    Id id = Id::None;
    std::string label;
    SourcePosition position;
};

} // namespace mimica
