#pragma once

#include "asmobj/model/signatures.h"
#include "interpreter/state/agent_values.h"
#include "interpreter/state/state.h"

#include <vector>

// ASM-OBJ with its names resolved and its searches and firings marked: what the evaluator walks.

namespace mimica {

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
