#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/state/watch.h"
#include "interpreter/support/chance.h"

namespace mimica {

class Crowds;

/// Evaluates terms for one agent at a time, without changing the state. Its functions throw Failure.
class Evaluator {
public:
    Evaluator(const Program& program, const State& state, const Input& input, const Chance& chance);

    /// Makes `agent` the meaning of `this`. For a rule without `this`, pass std::nullopt and name who runs it.
    void begin(std::optional<AgentRef> agent, GlobalActor globalActor = GlobalActor::InitialState);
    /// Names the rule that errors are reported against.
    void enter(std::uint32_t origin) { mOrigin = origin; }
    void bind(std::uint32_t variable, double value) { mVariables[variable] = value; }
    /// The agent that a variable is bound to. Fails if the variable is unbound.
    [[nodiscard]] AgentRef agent(std::uint32_t variable) const { return someone(mVariables[variable]); }

    [[nodiscard]] double evaluate(const Term& term);
    /// Searches for bindings that make a condition true. They last until release() is called with an earlier mark().
    [[nodiscard]] bool holds(const Term& condition) { return solve(condition, nullptr); }
    [[nodiscard]] std::size_t mark() const { return mBound.size(); }
    void release(std::size_t mark);
    /// Every agent that `variable` can be bound to by making a condition true, sorted by id.
    [[nodiscard]] std::vector<AgentRef> matches(std::uint32_t variable, const Term& condition);
    /// Evaluates an argument of an external call or command. Fails for an agent that is unbound or not yet born.
    [[nodiscard]] double argument(const Term& term);

    /// Applies a function to arguments that have all been evaluated.
    [[nodiscard]] double apply(const Term& call, std::span<const double> arguments);
    /// Appends the candidates of a search to `found`.
    Sight list(const Term& search, std::span<const double> arguments, std::vector<AgentRef>& found) const;

    /// Explains why a condition holds or fails. This leaves no bindings and does not count toward the work limit.
    [[nodiscard]] ConditionReading examine(const Term& condition);

    /// These two save and restore the caller's variables round a method, which has variables of its own.
    [[nodiscard]] const std::vector<double>& variables() const { return mVariables; }
    void restore(std::vector<double> variables) { mVariables = std::move(variables); }
    /// Adds to the work done for this agent, and fails once that exceeds limits::searchWork.
    void spend(std::size_t work);
    /// A whole number below `count`, drawn for the running agent.
    [[nodiscard]] std::size_t pick(std::uint64_t place, std::size_t attempt, std::size_t count) const;

    struct Look {
        /// The picture's name as a TextPool handle. It is the empty text if there is no picture.
        double picture = 0;
        /// Whether the image rule chose the picture, which then already suits the agent's rotation.
        bool facesAlready = false;
    };

    /// The picture that an agent shows to a camera turned by `cameraRotation`.
    [[nodiscard]] Look lookOf(AgentRef agent, double cameraRotation);

    /// Fails with the step, the agent and the rule as the first three arguments.
    [[noreturn]] void refuse(Problem problem, const std::string& detail = {}) const;

private:
    /// A continuation: the terms that must still hold after the current one, and then the next goal.
    struct Goal {
        std::span<const Term> terms;
        const Goal* next;
        /// If this is not 0, the goal records the agent in that variable and fails, so that the search tries them all.
        std::uint32_t collected = 0;
    };

    [[nodiscard]] bool solve(const Term& term, const Goal* rest);
    [[nodiscard]] bool proceed(const Goal* goal);
    [[nodiscard]] bool search(const Term& term, const Goal* rest);
    /// Like search(), for an unbound variable and a whole class. It lists only the candidates that it comes to.
    [[nodiscard]] bool searchRoster(const Term& term, const Goal* rest);
    /// Binds a variable to a candidate, and keeps that binding if `rest` then holds.
    [[nodiscard]] bool tryCandidate(std::uint32_t variable, AgentRef candidate, const Goal* rest);
    void gatherCandidates(const Term& term);
    /// Drops the candidates from index `first` on for which `rest` does not hold.
    void keepFitting(const Term& term, const Goal* rest, std::size_t first);
    /// Pushes the result of matches() onto mMatches, and returns the index where it starts.
    std::size_t gatherMatches(std::uint32_t variable, const Term& condition);
    /// If a call of `lowest` is a NearestSearch, returns enough of its matches to include the nearest, sorted by id.
    [[nodiscard]] std::optional<std::vector<AgentRef>> nearMatches(const Term& call);
    [[nodiscard]] bool anyFails(std::span<const Term* const> terms) const;
    [[nodiscard]] bool lowest(const Term& call, const Goal* rest);
    /// A call of sumOf, minOf or maxOf.
    [[nodiscard]] double summary(const Term& call);
    [[nodiscard]] bool negation(const Term& term);

    /// Fills in why the predicate `failed` is false. The predicates before it must hold, with their bindings made.
    void blame(const Term& failed, ConditionReading& reading);
    void outline(const Term& term, ConditionReading& reading);

    [[nodiscard]] double standard(const Term& call);
    [[nodiscard]] double strict(const Term& call, std::span<const double> arguments);
    [[nodiscard]] double text(const Term& call, std::span<const double> arguments);
    [[nodiscard]] double external(const Term& call, std::span<const double> arguments);
    [[nodiscard]] double checked(double result, const Term& call) const;
    /// Evaluates a call's arguments and passes them to `use`.
    template <typename Use>
    auto withArguments(const Term& call, const Use& use);
    /// Calls `body`, the implementation of an external function. Whatever it throws becomes Problem::ExternalFailed.
    template <typename Implementation>
    auto callExternal(const Term& call, std::span<const double> arguments, const Implementation& body) const;
    [[nodiscard]] std::string functionName(const Term& call) const;

    [[nodiscard]] double attribute(const Term& term) const;
    [[nodiscard]] AgentRef someone(double value) const;
    [[nodiscard]] AgentRef existing(double value) const;
    [[nodiscard]] Draw draw(const Term& term, std::uint64_t attempt = 0) const;

    const Program& mProgram;
    const State& mState;
    const Input& mInput;
    const Chance& mChance;
    /// See Crowds::offered. It may be null.
    const Crowds* mCrowds;

    std::optional<AgentRef> mActor;
    GlobalActor mGlobalActor = GlobalActor::InitialState;
    std::uint32_t mOrigin = 0;
    std::vector<double> mVariables;
    /// The variables that searches have bound, oldest first.
    std::vector<std::uint32_t> mBound;
    // These are stacks, shared by nested calls so that evaluation does not allocate.
    std::vector<double> mArguments;
    std::vector<AgentRef> mCandidates;
    std::vector<AgentRef> mMatches;
    std::size_t mWork = 0;
    double mCameraRotation = 0;
    bool mNegated = false;
    bool mBeyondEdge = false;
};

/// Names an agent in messages, such as "Ghost 7". If `id` is 0, `classIndex` holds a GlobalActor.
[[nodiscard]] std::string agentLabel(const Program& program, std::uint32_t classIndex, AgentId id);

} // namespace mimica
