#include "interpreter/step.h"

#include "interpreter/arbiter.h"
#include "interpreter/firing_record.h"
#include "interpreter/parallel_for.h"
#include "interpreter/proposer.h"
#include "interpreter/start.h"

#include <algorithm>

namespace mimica {
namespace {

/// Consecutive rows of one table, run by one thread.
struct Batch {
    AgentRef first;
    std::uint32_t count = 0;
    Proposals proposals;
    std::size_t agentsRun = 0;
    std::exception_ptr error;
};

/// Below this many agents, starting threads costs more than it saves.
constexpr std::uint32_t batchSize = 2048;

std::vector<Batch> makeBatches(const Program& program, const State& state) {
    std::vector<Batch> batches;
    for (std::uint32_t table = 0; table < state.tables.size(); ++table) {
        const auto period = static_cast<std::uint64_t>(program.classes[table].body.period);
        const bool isDue = !program.code[table].completeRule.empty() && (state.step + 1) % period == 0;
        const std::uint32_t rows = isDue ? state.tables[table].size() : 0;
        for (std::uint32_t row = 0; row < rows; row += batchSize) {
            batches.push_back({{table, row}, std::min(batchSize, rows - row)});
        }
    }
    return batches;
}

/// The firings of one agent.
struct Turn {
    double rank;
    AgentId actor;
    const Proposals* proposals;
    std::span<const Firing> firings;
};

std::vector<Turn> inOrderOfRank(const std::vector<Batch>& batches, const State& state, const Chance& chance) {
    std::vector<Turn> turns;
    for (const Batch& batch : batches) {
        const std::vector<Firing>& firings = batch.proposals.firings;
        for (auto first = firings.begin(); first != firings.end();) {
            const AgentId actor = first->actor;
            const auto last = std::find_if(first, firings.end(), [&](const Firing& f) { return f.actor != actor; });
            turns.push_back({chance.unit({state.step, actor}), actor, &batch.proposals, {first, last}});
            first = last;
        }
    }
    std::ranges::sort(turns, {}, [](const Turn& turn) { return std::pair(turn.rank, turn.actor); });
    return turns;
}

/// Texts that no attribute holds any more would otherwise pile up for as long as the run lasts.
void dropUnusedTexts(const Program& program, State& state) {
    const std::size_t made = state.texts->size();
    constexpr std::size_t slack = 4096;
    if (made <= slack) {
        return;
    }
    const auto textsIn = [](const std::vector<Variable>& variables) {
        return static_cast<std::size_t>(
            std::ranges::count(variables, ValueType::String, [](const Variable& v) { return typeOf(v.initial); }));
    };
    std::size_t held = textsIn(program.environment.variables);
    for (std::uint32_t table = 0; table < state.tables.size(); ++table) {
        held += state.tables[table].size() * textsIn(program.classes[table].attributes);
    }
    if (made > slack + 2 * held) {
        state = carryOver(program, state, program);
    }
}

/// One step of a state. It throws Failure.
class Stepper {
public:
    Stepper(const Program& program, State& state, const Input& input, const Chance& chance, const StepOptions& options)
        : mProgram(program), mState(state), mInput(input), mChance(chance), mOptions(options),
          mArbiter(program, state, options.strict ? Arbiter::Mode::Strict : Arbiter::Mode::Dropping) {
        if (!program.environment.scenes.empty()) {
            mScheduler = program.environment.scenes[state.scene].scheduler;
            mShare = program.environment.scenes[state.scene].share / 100;
        }
    }

    /// Whether a failure could come after the state has begun to change.
    [[nodiscard]] bool mayFailHalfway() const {
        return mScheduler == Scheduler::Sequential || mProgram.changesScene ||
               mProgram.sceneRules.contains(mState.scene);
    }

    std::size_t run() {
        const std::size_t agents = mScheduler == Scheduler::Sequential ? runOneByOne() : runTogether();
        Events::fade(mState, completed());
        mEvents.applyTo(mProgram, mState, completed());
        if (const auto rule = mProgram.sceneRules.find(mState.scene); rule != mProgram.sceneRules.end()) {
            offerAndApply(direct(&rule->second));
            mEvents.applyTo(mProgram, mState, completed());
        }
        ++mState.step;
        if (const std::optional<std::size_t> scene = mEvents.nextScene(); scene && mState.outcome == Outcome::Running) {
            mState = changeScene(mProgram, mState, mChance, *scene);
        }
        return agents;
    }

private:
    [[nodiscard]] std::uint64_t completed() const { return mState.step + 1; }

    [[nodiscard]] const Statement* director() const { return mProgram.director ? &*mProgram.director : nullptr; }

    [[nodiscard]] Proposals direct(const Statement* rule) const {
        Proposals proposals;
        if (rule != nullptr) {
            Proposer(mProgram, mState, mInput, mChance, proposals).runAs(Voice::Director, *rule);
        }
        return proposals;
    }

    void offer(const Proposals& proposals, std::span<const Firing> firings) {
        for (const Firing& firing : firings) {
            const auto effects = proposals.effectsOf(firing);
            const Arbiter::Decision decision = mArbiter.offer(firing, effects);
            if (mOptions.trace != nullptr) {
                mOptions.trace->push_back(recordOf(mProgram, mState, firing, effects, decision));
                if (mOptions.listsUpdates) {
                    mOptions.trace->back().updates = updatesOf(mProgram, mState, effects);
                }
            }
        }
    }

    void offerAndApply(const Proposals& proposals) {
        offer(proposals, proposals.firings);
        mArbiter.applyTo(mState, completed(), mEvents);
    }

    void propose(Batch& batch) const {
        // The draws of rules without an id have the places above this one.
        constexpr std::uint64_t schedulerPlace = std::uint64_t{1} << 32U;
        try {
            Proposer proposer(mProgram, mState, mInput, mChance, batch.proposals);
            for (std::uint32_t i = 0; i < batch.count; ++i) {
                const AgentRef agent{batch.first.table, batch.first.row + i};
                if (mScheduler != Scheduler::Random ||
                    mChance.happens({mState.step, mState.id(agent), schedulerPlace}, mShare)) {
                    proposer.runAgent(agent, mOptions.watch);
                    ++batch.agentsRun;
                }
            }
        } catch (...) {
            batch.error = std::current_exception();
        }
    }

    std::size_t runTogether() {
        const Proposals directed = direct(director());
        std::vector<Batch> batches = makeBatches(mProgram, mState);
        std::size_t due = 0;
        for (const Batch& batch : batches) {
            due += batch.count;
        }
        parallelFor(batches.size(), due > batchSize ? mOptions.threads : 1,
                    [&](std::size_t index) { propose(batches[index]); });
        std::size_t agents = 0;
        for (const Batch& batch : batches) {
            if (batch.error) {
                std::rethrow_exception(batch.error);
            }
            agents += batch.agentsRun;
        }
        offer(directed, directed.firings);
        for (const Turn& turn : inOrderOfRank(batches, mState, mChance)) {
            offer(*turn.proposals, turn.firings);
        }
        mArbiter.applyTo(mState, completed(), mEvents);
        return agents;
    }

    std::size_t runOneByOne() {
        std::vector<std::tuple<double, AgentId, AgentRef>> queue;
        for (const Batch& batch : makeBatches(mProgram, mState)) {
            for (std::uint32_t i = 0; i < batch.count; ++i) {
                const AgentRef agent{batch.first.table, batch.first.row + i};
                queue.emplace_back(mChance.unit({mState.step, mState.id(agent)}), mState.id(agent), agent);
            }
        }
        std::ranges::sort(queue, {}, [](const auto& one) { return std::pair(std::get<0>(one), std::get<1>(one)); });
        offerAndApply(direct(director()));
        std::size_t agents = 0;
        for (const auto& [rank, id, stored] : queue) {
            // Removals move rows, and an agent may have been removed or have become another class before its turn.
            const bool isInPlace = stored.row < mState.tables[stored.table].size() && mState.id(stored) == id;
            if (const std::optional<AgentRef> agent = isInPlace ? stored : mState.find(id)) {
                Proposals proposals;
                Proposer(mProgram, mState, mInput, mChance, proposals).runAgent(*agent, mOptions.watch);
                offerAndApply(proposals);
                ++agents;
            }
        }
        return agents;
    }

    const Program& mProgram;
    State& mState;
    const Input& mInput;
    const Chance& mChance;
    const StepOptions& mOptions;
    Scheduler mScheduler = Scheduler::Together;
    double mShare = 1;
    Arbiter mArbiter;
    Events mEvents;
};

} // namespace

Result<std::size_t> step(const Program& program, State& state, const Input& input, const Chance& chance,
                         const StepOptions& options) {
    if (state.outcome != Outcome::Running) {
        return 0;
    }
    Stepper stepper(program, state, input, chance, options);
    std::optional<State> before = stepper.mayFailHalfway() ? std::optional(state) : std::nullopt;
    Result<std::size_t> agents = attempt([&] { return stepper.run(); });
    if (agents) {
        dropUnusedTexts(program, state);
    } else if (before) {
        state = std::move(*before);
    }
    return agents;
}

} // namespace mimica
