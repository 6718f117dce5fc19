#include "interpreter/analysis/exploration.h"

#include "interpreter/analysis/components.h"
#include "interpreter/analysis/stepper.h"
#include "interpreter/start.h"

#include <mutex>

namespace mimica {
namespace {

using Index = StateGraph::Index;
using Label = StateGraph::Label;
using Question = Inquiry::Question;

/// A label is a key, or this.
constexpr Label noKey = keyCount;

std::optional<std::size_t> keyOf(Label label) {
    return label == noKey ? std::nullopt : std::optional<std::size_t>(label);
}

class Explorer {
public:
    Explorer(const Inquiry& inquiry, const SearchLimits& limits)
        : mInquiry(inquiry), mLimits(limits), mSensitivity(*inquiry.program), mUsual(startWith(inquiry.seed)),
          mUnfired(inquiry.rules) {
        for (Label key = 0; key < keyCount; ++key) {
            if (inquiry.keys.test(key) && mSensitivity.keys.test(key)) {
                mLabels.push_back(key);
            }
        }
    }

    Discovery run() {
        const auto makeExpander = [this] {
            Stepper* stepper = &mSteppers.emplace_back(mInquiry, mSensitivity, mUsual);
            return [this, stepper](const StateGraph& graph, std::optional<Index> state, Successors& found) {
                expand(*stepper, graph, state, found);
            };
        };
        const StateGraph graph(makeExpander, mLimits, mInquiry.question == Question::Stuck);
        Discovery discovery{.unfired = mUnfired,
                            .states = graph.size(),
                            .end = graph.end(),
                            .gap = mSensitivity.readsIds ? Discovery::Gap::Ids : Discovery::Gap::None};
        for (const Stepper& stepper : mSteppers) {
            discovery.gap = std::max(discovery.gap, stepper.gap());
            discovery.failure = discovery.failure ? discovery.failure : stepper.failure();
        }
        // Being stuck is a claim about all that can follow, and a gap could hide a way out.
        const bool canTell = discovery.gap == Discovery::Gap::None && graph.end() != SearchEnd::Cancelled;
        const std::optional<Index> goal =
            mInquiry.question == Question::Stuck && canTell ? firstStuck(graph) : graph.goal();
        if (mInquiry.question == Question::Rules) {
            discovery.answer =
                mUnfired.empty() || discovery.isComplete() ? std::optional(mUnfired.empty()) : std::nullopt;
        } else if (goal) {
            discovery.witness = witnessOf(graph, *goal);
            discovery.answer = discovery.witness ? std::optional(true) : std::nullopt;
        } else if (discovery.isComplete()) {
            discovery.answer = false;
        }
        return discovery;
    }

private:
    [[nodiscard]] State startWith(std::uint32_t seed) const {
        return orFail(start(*mInquiry.program, SeededChance(seed), mInquiry.scene, mInquiry.settings));
    }

    bool isGoal(Stepper& stepper, const State& state) {
        if (mInquiry.question == Question::Rules) {
            const std::scoped_lock lock(mMutex);
            std::ranges::for_each(stepper.fired(), [this](const auto& rule) { mUnfired.erase(rule.first); });
            return mUnfired.empty();
        }
        return mInquiry.question == Question::Situation
                   ? stepper.isSituation(state)
                   : mInquiry.question == Question::Win && state.outcome == Outcome::Won;
    }

    void expand(Stepper& stepper, const StateGraph& graph, std::optional<Index> state, Successors& found) {
        Label label = noKey;
        std::size_t steps = 0;
        std::set<std::string, std::less<>> listed;
        const Stepper::Visit visit = [&](const State& next) {
            // An edge back to the same state, or a second to another, says nothing new.
            const std::string& key = stepper.keys().keyOf(next);
            const bool isNew = (!state || key != graph.keyOf(*state)) && listed.insert(key).second;
            if (isNew || mInquiry.question == Question::Rules) {
                found.add(label, key, isGoal(stepper, next));
            }
            constexpr std::size_t fewAgents = 200;
            return (++steps % 8 != 0 && next.agentCount() < fewAgents) || found.goesOn();
        };
        if (!state) {
            stepper.forEachStart(visit);
        } else if (StateKeys::outcomeOf(graph.keyOf(*state)) == Outcome::Running) {
            const State& from = stepper.keys().stateOf(graph.keyOf(*state));
            for (const Label one : mLabels) {
                label = one;
                stepper.forEachStep(from, keyOf(label), visit);
            }
        }
    }

    [[nodiscard]] static std::optional<Index> firstStuck(const StateGraph& graph) {
        const auto outcomeOf = [&](Index state) { return StateKeys::outcomeOf(graph.keyOf(state)); };
        const Components components(graph);
        const std::vector<bool> hopeful =
            components.thatMayReach(graph, [&](Index state) { return outcomeOf(state) == Outcome::Won; });
        for (Index state = 0; state < graph.size(); ++state) {
            if (!hopeful[components.of(state)] && outcomeOf(state) == Outcome::Running) {
                return state;
            }
        }
        return std::nullopt;
    }

    /// Takes the way again with real ids. None where that does not get there, as when rules go by ids.
    [[nodiscard]] std::optional<Witness> witnessOf(const StateGraph& graph, Index goal) {
        std::deque<Index> way{goal};
        while (graph.parentOf(way.front()) != way.front()) {
            way.push_front(graph.parentOf(way.front()));
        }
        Stepper& stepper = mSteppers.front();
        Witness witness;
        std::ranges::transform(graph.pathTo(goal), std::back_inserter(witness.keys), keyOf);
        for (const Index state : way) {
            std::optional<State> found;
            const Stepper::Visit look = [&](const State& next) {
                found = stepper.keys().keyOf(next) == graph.keyOf(state) ? std::optional(next) : std::nullopt;
                return !found;
            };
            state == way.front() ? stepper.forEachStart(look)
                                 : stepper.forEachStep(witness.states.back(), keyOf(graph.labelInto(state)), look);
            if (!found) {
                witness.states.clear();
                break;
            }
            witness.states.push_back(std::move(*found));
        }
        findSeed(
            witness,
            [&](const State& last) {
                return mInquiry.question == Question::Stuck ? stepper.keys().keyOf(last) == graph.keyOf(goal)
                                                            : isGoal(stepper, last);
            },
            graph.size());
        return witness.states.empty() ? std::nullopt : std::optional(std::move(witness));
    }

    void findSeed(Witness& witness, const std::function<bool(const State&)>& isThere, std::uint64_t statesSeen) const {
        constexpr std::size_t mostSeeds = 10'000;
        constexpr std::size_t mostAgentSteps = 50'000'000;
        const std::size_t seeds =
            std::min(mostSeeds, 1 + mostAgentSteps / (witness.keys.size() + 1) / (mUsual.agentCount() + 100));
        for (std::uint32_t tried = 0; tried < seeds && (!mLimits.goesOn || mLimits.goesOn(statesSeen)); ++tried) {
            const std::uint32_t seed = tried == 0 ? mInquiry.seed : tried;
            const Result<std::vector<State>> states = attempt([&] {
                std::vector<State> all;
                State state = startWith(seed);
                for (const std::optional<std::size_t> key : witness.keys) {
                    all.push_back(state);
                    orFail(step(*mInquiry.program, state, inputOf(key), SeededChance(seed)));
                }
                all.push_back(state);
                return all;
            });
            if (states && states->back().step == witness.keys.size() && isThere(states->back())) {
                witness.seed = seed;
                witness.states = *states;
                return;
            }
        }
    }

    const Inquiry& mInquiry;
    const SearchLimits& mLimits;
    Sensitivity mSensitivity;
    State mUsual;
    std::vector<Label> mLabels{noKey};
    std::deque<Stepper> mSteppers;
    std::mutex mMutex;
    std::set<Id> mUnfired;
};

} // namespace

Result<Discovery> explore(const Inquiry& inquiry, const SearchLimits& limits) {
    return attempt([&] { return Explorer(inquiry, limits).run(); });
}

} // namespace mimica
