#pragma once

#include "interpreter/evaluate/evaluator.h"
#include "interpreter/evaluate/firings.h"

namespace mimica {

/// "Everyone looks": runs rules against the old state and collects the firings they propose. It throws Failure.
class Proposer {
public:
    Proposer(const Program& program, const State& state, const Input& input, const Chance& chance, Proposals& out);

    /// `watch` is filled in where it is of this agent.
    void runAgent(AgentRef agent, Watch* watch = nullptr);
    /// For a rule that has no `this`.
    void runAs(Voice voice, const Statement& rule);

private:
    void run(const Statement& statement);
    void runWatched(const Statement& statement);
    /// The rules with ids that the watched agent is inside just now.
    [[nodiscard]] std::vector<Enclosure> watchedPath() const;
    void runFiring(const Statement& statement);
    void perform(const Statement& statement);
    void write(const Statement& statement);
    void command(const Term& call);
    void runForAll(const Statement& statement);
    void runSelect(const Statement& statement);
    /// Runs a rule, and tells whether it came to a firing or added to one.
    bool fits(const Statement& statement);
    /// The same, but it takes back what the rule proposes.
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
    /// Null unless the running agent is the watched one.
    Watch* mWatch = nullptr;
    std::vector<const Statement*> mStack;
};

/// Whether the rule of a scene would, on a state. It throws Failure.
[[nodiscard]] bool proposesAnything(const Program& program, std::size_t scene, const State& state, const Input& input,
                                    const Chance& chance);

} // namespace mimica
