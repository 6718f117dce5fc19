#pragma once

#include "interpreter/evaluate/evaluator.h"
#include "interpreter/evaluate/firings.h"

namespace mimica {

/// Runs rules one agent at a time against the old state, and collects the firings that they propose. Throws Failure.
class Proposer {
public:
    Proposer(const Program& program, const State& state, const Input& input, const Chance& chance, Proposals& out);

    /// Runs an agent's rules for one phase, inherited ones included. `watch` is filled in if it watches this agent.
    void runAgent(AgentRef agent, Phase phase, Watch* watch);
    /// Runs a rule that has no `this`.
    void runAs(GlobalActor globalActor, const Statement& rule);

private:
    void run(const Statement& statement);
    void runWatched(const Statement& statement);
    /// The rules with ids that enclose the watched agent's current statement.
    [[nodiscard]] std::vector<EnclosingRule> watchedPath() const;
    void runFiring(const Statement& statement);
    void perform(const Statement& statement);
    void create(const Statement& statement);
    void write(const Statement& statement);
    void command(const Term& call);
    void runForAll(const Statement& statement);
    void runSelect(const Statement& statement);
    /// Runs a rule, and returns whether it proposed a firing or added an effect to one.
    bool fits(const Statement& statement);
    /// Like fits(), but discards whatever the rule proposes.
    bool wouldFit(const Statement& statement);
    void call(const Statement& statement);

    const Program& mProgram;
    const State& mState;
    Evaluator mEvaluator;
    Proposals& mOut;
    bool mIsExhaustive;
    Firing mTemplate;
    /// The effects of the firings that are still open, innermost last.
    std::vector<Effect> mOpen;
    std::uint32_t mNewborns = 0;
    std::optional<AgentRef> mAgent;
    int mDepth = 0;
    /// The watch to fill in. It is null unless the running agent is the watched one.
    Watch* mWatch = nullptr;
    std::vector<const Statement*> mStack;
};

/// Whether the rule of a scene would propose any effect in a state. Throws Failure.
[[nodiscard]] bool proposesAnything(const Program& program, std::size_t scene, const State& state, const Input& input,
                                    const Chance& chance);

} // namespace mimica
