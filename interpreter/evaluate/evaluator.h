#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/state/watch.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// Evaluates terms for one agent at a time against a state that it never changes. It throws Failure.
class Evaluator {
public:
    Evaluator(const Program& program, const State& state, const Input& input, const Chance& chance);

    /// Makes `agent` the one that `this` means; none for a rule that `voice` runs.
    void begin(std::optional<AgentRef> agent, Voice voice = Voice::InitialState);
    /// Names the rule that errors are reported against.
    void enter(std::uint32_t origin) { mOrigin = origin; }
    void bind(std::uint32_t variable, double value) { mVariables[variable] = value; }
    /// The agent that a variable is bound to; an error where it is nobody.
    [[nodiscard]] AgentRef agent(std::uint32_t variable) const { return someone(mVariables[variable]); }

    [[nodiscard]] double evaluate(const Term& term);
    /// Searches for bindings that make a condition true. They stay until release(mark()) is called.
    [[nodiscard]] bool holds(const Term& condition) { return solve(condition, nullptr); }
    [[nodiscard]] std::size_t mark() const { return mBound.size(); }
    void release(std::size_t mark);
    /// Every agent that `variable` can be bound to by making a condition true, by id.
    [[nodiscard]] std::vector<AgentRef> matches(std::uint32_t variable, const Term& condition);
    /// The value of a call's argument, which if it is an agent must be in the state.
    [[nodiscard]] double argument(const Term& term);

    /// The result of a call that takes all its arguments as values.
    [[nodiscard]] double apply(const Term& call, std::span<const double> arguments);
    /// Appends what a search lists.
    Sight list(const Term& search, std::span<const double> arguments, std::vector<AgentRef>& found) const;

    /// Says why a condition holds or does not. It leaves no binding, and counts no work.
    [[nodiscard]] Reading examine(const Term& condition);

    /// A method has variables of its own, so its caller's are kept meanwhile.
    [[nodiscard]] const std::vector<double>& variables() const { return mVariables; }
    void restore(std::vector<double> variables) { mVariables = std::move(variables); }
    /// Counts toward limits::searchWork.
    void spend(std::size_t work);
    /// A whole number below `count`, drawn for the running agent.
    [[nodiscard]] std::size_t pick(std::uint64_t place, std::size_t attempt, std::size_t count) const;

    struct Look {
        /// The text that names the picture; the empty text where there is none.
        double picture = 0;
        /// Whether the image rule chose it, for this very rotation.
        bool facesAlready = false;
    };

    /// The picture that an agent shows to a camera turned by `cameraRotation`.
    [[nodiscard]] Look lookOf(AgentRef agent, double cameraRotation);

    /// Fails with the step, the agent and the rule as the first three arguments.
    [[noreturn]] void refuse(Problem problem, const std::string& detail = {}) const;

private:
    /// What must still hold once the current term does: the rest of a conjunction, then what follows that.
    struct Goal {
        std::span<const Term> terms;
        const Goal* next;
        /// Where not 0, the goal notes this variable's agent and fails, so that the search goes on to the next.
        std::uint32_t collected = 0;
    };

    [[nodiscard]] bool solve(const Term& term, const Goal* rest);
    [[nodiscard]] bool proceed(const Goal* goal);
    [[nodiscard]] bool search(const Term& term, const Goal* rest);
    void gatherCandidates(const Term& term);
    /// Drops the candidates from `first` on with which the rest does not hold.
    void keepFitting(const Term& term, const Goal* rest, std::size_t first);
    /// Pushes what matches() returns onto mMatches, and returns where that starts.
    std::size_t gatherMatches(std::uint32_t variable, const Term& condition);
    [[nodiscard]] bool lowest(const Term& call, const Goal* rest);
    [[nodiscard]] bool negation(const Term& term);

    /// For examine(), with the predicates before `failed` holding.
    void blame(const Term& failed, Reading& reading);
    void outline(const Term& term, Reading& reading);

    [[nodiscard]] double standard(const Term& call);
    [[nodiscard]] double strict(const Term& call, std::span<const double> arguments);
    [[nodiscard]] double text(const Term& call, std::span<const double> arguments);
    [[nodiscard]] double external(const Term& call, std::span<const double> arguments);
    [[nodiscard]] double checked(double result, const Term& call) const;
    /// Evaluates a call's arguments and passes them to `use`.
    template <typename Use>
    auto withArguments(const Term& call, const Use& use);
    /// Passes an external call to `body`, which may throw anything.
    template <typename Implementation>
    auto callOut(const Term& call, std::span<const double> arguments, const Implementation& body) const;
    [[nodiscard]] std::string functionName(const Term& call) const;

    [[nodiscard]] double attribute(const Term& term) const;
    [[nodiscard]] AgentRef someone(double value) const;
    [[nodiscard]] AgentRef existing(double value) const;
    [[nodiscard]] Draw draw(const Term& term, std::uint64_t attempt = 0) const;

    const Program& mProgram;
    const State& mState;
    const Input& mInput;
    const Chance& mChance;

    std::optional<AgentRef> mActor;
    Voice mVoice = Voice::InitialState;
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

/// "Ghost 7": how messages name an agent. With the id 0, `classIndex` is a Voice.
[[nodiscard]] std::string agentLabel(const Program& program, std::uint32_t classIndex, AgentId id);

} // namespace mimica
