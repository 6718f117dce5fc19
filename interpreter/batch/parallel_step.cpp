#include "interpreter/batch/parallel_step.h"

#include "interpreter/batch/batch_proposer.h"
#include "interpreter/batch/classify_firings.h"
#include "interpreter/batch/firing_batches.h"
#include "interpreter/evaluate/proposer.h"
#include "interpreter/state/cells.h"
#include "interpreter/support/parallel_for.h"
#include "interpreter/support/scoped_value.h"

#include <numeric>
#include <typeinfo>

namespace mimica {
namespace {

/// If the agents fill no more batches than this, using threads costs more than it saves.
constexpr std::size_t fewBatches = 2;

bool usesCells(const Program& program, const State& state) {
    constexpr std::size_t cellsForEachAgent = 1024;
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    const std::size_t cells = cellTotal(state.space);
    const auto tables = std::ranges::count_if(state.tables, [](const Table& table) { return table.size() > 0; });
    return state.space.grid == program.environment.grid && cells <= cellsForEachAgent * state.agentCount() &&
           cells * static_cast<std::size_t>(tables) <= mostBytes;
}

const SeededChance* plainlySeeded(const Chance& chance) {
    return typeid(chance) == typeid(SeededChance) ? static_cast<const SeededChance*>(&chance) : nullptr;
}

/// Runs the rules of all due agents in batches, settles their firings, and applies those that are taken.
class ParallelStep {
public:
    ParallelStep(StepContext& step, std::optional<double> share)
        : mStep(step), mStepScratch(step.scratch), mState(step.state), mShare(share),
          mSeeded(plainlySeeded(step.chance)),
          mView{step.program,
                step.state,
                step.input,
                step.chance,
                mSeeded != nullptr ? mSeeded->diceFor(step.state.step) : Dice(0, 0),
                usesCells(step.program, step.state),
                step.phase,
                step.scratch.crowds} {}

    std::size_t run() {
        keepNeighboursTogether();
        mStepScratch.crowds.begin(mStep.program, mState);
        makeBatches();
        parallelFor(mBatches.size(), mThreads, [this](std::size_t index) { propose(mBatches[index]); });
        std::size_t agents = 0;
        for (const Batch& batch : mBatches) {
            if (batch.error) {
                std::rethrow_exception(batch.error);
            }
            // An agent that runs in both phases counts once.
            const bool actsLater =
                mStep.phase == Phase::Early && !mStep.program.code[batch.first.table].completeRule.empty();
            agents += actsLater ? 0 : batch.agentsRun;
        }
        settle();
        apply();
        return agents;
    }

private:
    /// Sorts large tables by cell now and then. Adjacent rows then read adjacent cells, which avoids cache misses in a
    /// large scene.
    void keepNeighboursTogether() {
        constexpr std::uint64_t stepsBetweenSorts = 512;
        constexpr std::size_t fewestBatches = 16;
        for (std::uint32_t table = 0; mState.step % stepsBetweenSorts == 0 && table < mState.tables.size(); ++table) {
            if (!mStep.program.code[table].completeRule.empty() &&
                mState.tables[table].size() > fewestBatches * mBatchSize) {
                mState.tables[table].sortByCell();
            }
        }
    }

    void makeBatches() {
        std::size_t count = 0;
        std::size_t due = 0;
        for (std::uint32_t table = 0; table < mState.tables.size(); ++table) {
            const std::uint32_t rows = mStep.isDue(table) ? mState.tables[table].size() : 0;
            due += rows;
            for (std::uint32_t row = 0; row < rows; row += mBatchSize) {
                Batch& batch = count < mStepScratch.batches.size() ? mStepScratch.batches[count]
                                                                   : mStepScratch.batches.emplace_back();
                batch.first = {table, row};
                batch.count = std::min(mBatchSize, rows - row);
                ++count;
            }
        }
        mBatches = std::span(mStepScratch.batches).first(count);
        mThreads = due > fewBatches * mBatchSize ? mStep.options.threads : 1;
    }

    [[nodiscard]] Lanes scheduled(const Batch& batch, Arena& scratch) const {
        const std::span<Lane> lanes = scratch.take<Lane>(batch.count);
        std::iota(lanes.begin(), lanes.end(), 0);
        if (!mShare && mState.nextId == mStep.firstNewId) {
            return lanes;
        }
        return lanes.first(filterBy(lanes, [&](std::size_t place) {
            const AgentId id = mState.id(batch.agent(lanes[place]));
            return id < mStep.firstNewId &&
                   (!mShare || mStep.chance.happens({mState.step, id, schedulerPlace}, *mShare));
        }));
    }

    /// Runs and classifies the agents' rules as a batch. Returns false if they must run one at a time instead.
    [[nodiscard]] bool proposeAtOnce(Batch& batch, Lanes agents, Arena& scratch) const {
        try {
            proposeFiringBatches(mView, batch, agents, scratch);
        } catch (const BatchGivesUp&) {
            return false;
        } catch (const Failure&) {
            return false;
        }
        classifyFirings(mView, batch, scratch);
        return true;
    }

    [[nodiscard]] std::optional<Lane> laneOf(AgentId agent, const Batch& batch) const {
        const std::span<const AgentId> ids =
            mState.tables[batch.first.table].ids().subspan(batch.first.row, batch.count);
        const auto found = agent == 0 ? ids.end() : std::ranges::find(ids, agent);
        return found == ids.end() ? std::nullopt : std::optional(static_cast<Lane>(found - ids.begin()));
    }

    void proposeAlone(Batch& batch) const {
        if (std::ranges::find(batch.routes, Route::Alone) == batch.routes.end()) {
            return;
        }
        const ScopedValue offering(Crowds::offered, mSeeded != nullptr ? &mView.crowds : nullptr);
        Proposer proposer(mStep.program, mState, mStep.input, mStep.chance, batch.proposals);
        for (Lane lane = 0; lane < batch.count; ++lane) {
            if (batch.routes[lane] == Route::Alone) {
                mStep.stopIfCancelled();
                const std::size_t first = batch.proposals.effects.size();
                proposer.runAgent(batch.agent(lane), mStep.phase, mStep.options.watch);
                for (const Effect& effect : std::span(batch.proposals.effects).subspan(first)) {
                    if (effect.changesAgent() && effect.target != batch.agent(lane)) {
                        batch.touched.emplace_back(effect.target, lane);
                    }
                }
            }
        }
    }

    void propose(Batch& batch) const {
        thread_local Arena scratch;
        const Arena::Scope scope(scratch);
        const StepOptions& options = mStep.options;
        try {
            batch.clear();
            mStep.stopIfCancelled();
            const Lanes agents = scheduled(batch, scratch);
            if (mSeeded == nullptr || !proposeAtOnce(batch, agents, scratch)) {
                batch.clear();
                batch.reroute(agents, Route::Alone);
            }
            if (options.trace != nullptr && (options.watch == nullptr || options.watch->agent == 0)) {
                batch.reroute(agents, Route::Referred);
            }
            // Only an agent that runs alone can fill in a Watch.
            const std::optional<Lane> asked = laneOf(options.watch != nullptr ? options.watch->agent : 0, batch);
            if (asked && std::ranges::count(agents, *asked) > 0) {
                batch.reroute(*asked, Route::Alone);
            }
            proposeAlone(batch);
            batch.agentsRun = agents.size();
        } catch (...) {
            batch.error = std::current_exception();
        }
    }

    /// A firing that changes another agent can be direct only if nothing else may change that agent. Otherwise all the
    /// agents concerned are referred to the arbiter.
    void referTouched() {
        std::vector<std::uint32_t>& firstNumbers = mStepScratch.firstNumbers;
        firstNumbers.assign(1, 0);
        std::ranges::for_each(mState.tables,
                              [&](const Table& table) { firstNumbers.push_back(firstNumbers.back() + table.size()); });
        const auto numberOf = [&](AgentRef agent) { return firstNumbers[agent.table] + agent.row; };
        const auto forEachTouched = [&](const auto& visit) {
            for (const Effect& effect : mStepScratch.globalProposals.effects) {
                if (effect.changesAgent()) {
                    visit(effect.target, nullptr, 0);
                }
            }
            for (Batch& batch : mBatches) {
                std::ranges::for_each(batch.touched,
                                      [&](const auto& touch) { visit(touch.first, &batch, touch.second); });
            }
        };
        RepeatDetector& marks = mStepScratch.touches;
        marks.allow(firstNumbers.back());
        forEachTouched([&](AgentRef agent, Batch* /*batch*/, Lane /*actor*/) { marks.mark(numberOf(agent)); });
        forEachTouched([&](AgentRef agent, Batch* batch, Lane actor) {
            const bool acts = mStep.isDue(agent.table);
            if (acts) {
                const auto first = std::ranges::lower_bound(mBatches, agent.table, {},
                                                            [](const Batch& one) { return one.first.table; });
                first[agent.row / mBatchSize].reroute(agent.row % mBatchSize, Route::Referred);
            }
            if (batch != nullptr && (acts || marks.isRepeated(numberOf(agent)))) {
                batch->reroute(actor, Route::Referred);
            }
        });
        forEachTouched([&](AgentRef agent, Batch* /*batch*/, Lane /*actor*/) { marks.unmark(numberOf(agent)); });
    }

    void settle() {
        referTouched();
        mStepScratch.referred.clear();
        std::vector<const Proposals*> heard{&mStepScratch.globalProposals, &mStepScratch.referred};
        for (Batch& batch : mBatches) {
            followRoutes(mState, batch);
            handOverReferred(mState, batch, mStepScratch.referred);
            if (!batch.proposals.firings.empty()) {
                heard.push_back(&batch.proposals);
            }
        }
        mStepScratch.claims.settle(mView, mBatches, heard);
        for (Batch& batch : mBatches) {
            handOverReferred(mState, batch, mStepScratch.referred);
            closeFiringBatches(mState, batch, mStepScratch.populationChanges, mStepScratch.referred);
        }
        mStepScratch.firingQueue.offer(mStepScratch.globalProposals);
        std::for_each(heard.begin() + 1, heard.end(),
                      [this](const Proposals* some) { mStepScratch.firingQueue.list(*some, mStep.chance); });
        mStepScratch.firingQueue.offerByRank(mStep.chance);
        mStepScratch.arbiter.close(mStepScratch.populationChanges, mStep.events);
        mStepScratch.populationChanges.close();
    }

    void noteActivity(AgentId watched) {
        AgentRef& last = mStepScratch.watched;
        const auto isThere = [&] { return last.row < mState.tables[last.table].size() && mState.id(last) == watched; };
        for (const Batch& batch : mBatches) {
            if (const std::optional<Lane> lane = isThere() ? std::nullopt : laneOf(watched, batch)) {
                last = batch.agent(*lane);
            }
            const Lane lane = last.row - batch.first.row;
            const bool holdsWatched = isThere() && last.table == batch.first.table && lane < batch.count;
            for (const FiringBatch& firingBatch : batch.firingBatches) {
                const std::optional<AgentRef> actor = firstTaken(batch, firingBatch);
                mStepScratch.firingQueue.note(firingBatch.origin,
                                              actor ? std::optional(mState.id(*actor)) : std::nullopt);
                if (holdsWatched && isTakenFor(firingBatch, lane)) {
                    mStepScratch.firingQueue.note(firingBatch.origin, watched);
                }
            }
        }
    }

    void apply() {
        if (mStep.options.activity != nullptr) {
            noteActivity(mStep.options.activity->watched);
        }
        std::size_t writes = 0;
        for (Batch& batch : mBatches) {
            writes += openColumns(mState, batch);
        }
        parallelFor(mBatches.size(), writes > fewBatches * mBatchSize ? mThreads : 1, [this](std::size_t index) {
            writeFiringBatches(mState.space, mBatches[index], mStep.completed());
        });
        mStepScratch.arbiter.write(mState, mStep.completed());
        mStepScratch.populationChanges.applyTo(mState, mStep.chance, mStep.completed(), nullptr);
        mStep.events.changeCells(mState);
    }

    StepContext& mStep;
    StepScratch& mStepScratch;
    State& mState;
    std::optional<double> mShare;
    const SeededChance* mSeeded;
    StepView mView;
    std::uint32_t mBatchSize = std::clamp(mStep.options.agentsInBatch, 1U, batchSize);
    std::span<Batch> mBatches;
    unsigned mThreads = 1;
};

} // namespace

std::size_t runParallelStep(StepContext& step, std::optional<double> share) {
    return ParallelStep(step, share).run();
}

} // namespace mimica
