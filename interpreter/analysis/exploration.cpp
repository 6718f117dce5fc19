#include "interpreter/analysis/exploration.h"

#include "interpreter/analysis/components.h"
#include "interpreter/analysis/stepper.h"
#include "interpreter/start.h"

#include <mutex>

namespace mimica {
namespace {

using Index = StateGraph::Index;
using Question = ExplorationQuery::Question;

State startOf(const ExplorationQuery& query, std::uint32_t seed) {
    return orFail(start(*query.program, SeededChance(seed), query.scene, query.settings));
}

/// Runs one search of a program's states, with the inputs that one InputBreadth allows.
class Explorer {
public:
    Explorer(const ExplorationQuery& query, const Sensitivity& sensitivity, InputBreadth breadth,
             const SearchLimits& limits)
        : mQuery(query), mLimits(limits), mSensitivity(sensitivity), mBreadth(breadth),
          mUsual(startOf(query, query.seed)), mUnfired(query.rules) {}

    [[nodiscard]] bool hasLeftOutInputs() const { return std::ranges::any_of(mSteppers, &Stepper::hasLeftOutInputs); }

    Task<ExplorationResult> run() {
        const auto makeExpander = [this] {
            Stepper* stepper = &mSteppers.emplace_back(mQuery, mSensitivity, mUsual, mBreadth);
            return [this, stepper](const StateGraph& graph, std::optional<Index> state, Successors& found) {
                expand(*stepper, graph, state, found);
            };
        };
        Task<std::unique_ptr<StateGraph>> search =
            StateGraph::search(makeExpander, mLimits, mQuery.question == Question::Stuck);
        const std::unique_ptr<StateGraph> searched = co_await search;
        const StateGraph& graph = *searched;
        ExplorationResult discovery{.unfired = mUnfired, .states = graph.size(), .end = graph.end()};
        for (const Stepper& stepper : mSteppers) {
            discovery.gap = std::max(discovery.gap, stepper.gap());
            discovery.failure = discovery.failure ? discovery.failure : stepper.failure();
        }
        // Being stuck is a claim about every later state, and a gap in the search could hide a way to win.
        const bool canTell = discovery.gap == ExplorationResult::Gap::None && graph.end() != SearchEnd::Cancelled;
        std::optional<Index> goal = graph.goal();
        if (mQuery.question == Question::Stuck && canTell) {
            goal = co_await firstStuck(graph);
        }
        if (mQuery.question == Question::Rules) {
            discovery.answer =
                mUnfired.empty() || discovery.isComplete() ? std::optional(mUnfired.empty()) : std::nullopt;
        } else if (goal) {
            discovery.witness = co_await witnessOf(graph, *goal);
            discovery.answer = discovery.witness ? std::optional(true) : std::nullopt;
        } else if (discovery.isComplete()) {
            discovery.answer = false;
        }
        co_return discovery;
    }

private:
    bool isGoal(Stepper& stepper, const State& state) {
        if (mQuery.question == Question::Rules) {
            const std::scoped_lock lock(mMutex);
            std::ranges::for_each(stepper.fired(), [this](const auto& rule) { mUnfired.erase(rule.first); });
            return mUnfired.empty();
        }
        return mQuery.question == Question::Situation
                   ? stepper.isSituation(state)
                   : mQuery.question == Question::Win && state.outcome == Outcome::Won;
    }

    void expand(Stepper& stepper, const StateGraph& graph, std::optional<Index> state, Successors& found) {
        std::size_t steps = 0;
        std::set<std::string, std::less<>> listed;
        const Stepper::Visit visit = [&](const State& next) {
            // An edge back to the same state, or a second edge to the same target, adds nothing.
            const std::string& key = stepper.keys().keyOf(next);
            const bool isNew = (!state || key != graph.keyOf(*state)) && listed.insert(key).second;
            if (isNew || mQuery.question == Question::Rules) {
                found.add(0, key, isGoal(stepper, next));
            }
            constexpr std::size_t fewAgents = 200;
            return (++steps % 8 != 0 && next.agentCount() < fewAgents) || found.goesOn();
        };
        if (!state) {
            stepper.forEachStart(visit);
        } else if (StateKeys::outcomeOf(graph.keyOf(*state)) == Outcome::Running) {
            const State& from = stepper.keys().stateOf(graph.keyOf(*state));
            for (const Input& input : stepper.inputsIn(from)) {
                if (!stepper.forEachStep(from, input, visit)) {
                    break;
                }
            }
        }
    }

    static Task<std::optional<Index>> firstStuck(const StateGraph& graph) {
        const auto outcomeOf = [&](Index state) { return StateKeys::outcomeOf(graph.keyOf(state)); };
        const std::function<bool(Index)> isWon = [&](Index state) { return outcomeOf(state) == Outcome::Won; };
        const Components components = co_await Components::findIn(graph);
        const std::vector<bool> hopeful = co_await components.thatMayReach(graph, isWon);
        for (Index state = 0; state < graph.size(); ++state) {
            if (!hopeful[components.of(state)] && outcomeOf(state) == Outcome::Running) {
                co_return state;
            }
        }
        co_return std::nullopt;
    }

    /// Replays the path to `goal` with the agents' real ids. Returns std::nullopt if the replay does not get there,
    /// which can happen when rules depend on ids.
    Task<std::optional<Witness>> witnessOf(const StateGraph& graph, Index goal) {
        std::deque<Index> way{goal};
        while (graph.parentOf(way.front()) != way.front()) {
            way.push_front(graph.parentOf(way.front()));
        }
        Stepper& stepper = mSteppers.front();
        Witness witness;
        for (const Index state : way) {
            std::optional<State> found;
            const Stepper::Visit look = [&](const State& next) {
                found = stepper.keys().keyOf(next) == graph.keyOf(state) ? std::optional(next) : std::nullopt;
                return !found;
            };
            if (state == way.front()) {
                stepper.forEachStart(look);
            } else {
                for (const Input& input : stepper.inputsIn(witness.states.back())) {
                    if (!stepper.forEachStep(witness.states.back(), input, look)) {
                        witness.inputs.push_back(input);
                        break;
                    }
                }
            }
            if (!found) {
                co_return std::nullopt;
            }
            witness.states.push_back(std::move(*found));
            co_await Pause();
        }
        const std::function<bool(const State&)> isThere = [&](const State& last) {
            return mQuery.question == Question::Stuck ? stepper.keys().keyOf(last) == graph.keyOf(goal)
                                                      : isGoal(stepper, last);
        };
        co_await findSeed(witness, isThere, graph.size());
        co_return witness;
    }

    Task<> findSeed(Witness& witness, const std::function<bool(const State&)>& isThere,
                    std::uint64_t statesSeen) const {
        constexpr std::size_t mostSeeds = 10'000;
        constexpr std::size_t mostAgentSteps = 50'000'000;
        const std::size_t seeds =
            std::min(mostSeeds, 1 + mostAgentSteps / (witness.inputs.size() + 1) / (mUsual.agentCount() + 100));
        for (std::uint32_t tried = 0; tried < seeds && (!mLimits.goesOn || mLimits.goesOn(statesSeen)); ++tried) {
            const std::uint32_t seed = tried == 0 ? mQuery.seed : tried;
            const Result<std::vector<State>> states = attempt([&] {
                std::vector<State> all;
                State state = startOf(mQuery, seed);
                for (const Input& input : witness.inputs) {
                    all.push_back(state);
                    orFail(step(*mQuery.program, state, input, SeededChance(seed)));
                }
                all.push_back(state);
                return all;
            });
            if (states && states->back().step == witness.inputs.size() && isThere(states->back())) {
                witness.seed = seed;
                witness.states = *states;
                co_return;
            }
            co_await Pause();
        }
    }

    const ExplorationQuery& mQuery;
    const SearchLimits& mLimits;
    const Sensitivity& mSensitivity;
    InputBreadth mBreadth;
    State mUsual;
    std::deque<Stepper> mSteppers;
    std::mutex mMutex;
    std::set<Id> mUnfired;
};

/// Searches with more and more inputs until the answer is known. Combinations of inputs multiply the work in every
/// state, though few games need them. They are first tried briefly, which settles a small game with a shortest path.
/// Then comes a search without combinations, which can only answer "yes". The search with all inputs gets the time that
/// is left.
Task<ExplorationResult> widenUntilKnown(ExplorationQuery query, SearchLimits limits) {
    const Sensitivity sensitivity(*query.program);
    const auto began = std::chrono::steady_clock::now();
    bool isFinal = false;
    const auto search = [&](InputBreadth breadth, std::size_t states, int partOfTime) -> Task<ExplorationResult> {
        SearchLimits share = limits;
        share.states = std::min(states, limits.states);
        if (limits.time) {
            const auto left = *limits.time - (std::chrono::steady_clock::now() - began);
            share.time = std::chrono::ceil<std::chrono::seconds>(left / partOfTime);
        }
        Explorer explorer(query, sensitivity, breadth, share);
        ExplorationResult discovery = co_await explorer.run();
        isFinal = discovery.answer || discovery.end == SearchEnd::Cancelled ||
                  (discovery.end == SearchEnd::Complete && !explorer.hasLeftOutInputs());
        query.rules = discovery.unfired;
        co_return discovery;
    };
    if (sensitivity.keys().count() > 1 || sensitivity.readsClicks()) {
        constexpr std::size_t shortWhileInAgentSteps = 30'000'000;
        const State first = startOf(query, query.seed);
        const std::size_t inputs =
            InputChoices(*query.program, sensitivity, query.keys, InputBreadth::OneClick).in(first).size();
        ExplorationResult found =
            co_await search(InputBreadth::OneClick, 1 + shortWhileInAgentSteps / (first.agentCount() + 50) / inputs, 4);
        if (!isFinal && found.end != SearchEnd::Complete && query.question != Question::Stuck) {
            found = co_await search(InputBreadth::OneAtATime, limits.states, 2);
        }
        if (isFinal) {
            co_return found;
        }
    }
    co_return co_await search(InputBreadth::Everything, limits.states, 1);
}

} // namespace

Task<Result<ExplorationResult>> explore(const ExplorationQuery& query, const SearchLimits& limits) {
    return attemptTask(widenUntilKnown(query, limits));
}

} // namespace mimica
