#include "interpreter/step.h"

#include "interpreter/arbiter.h"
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
    std::exception_ptr error;
};

/// Below this many agents, starting threads costs more than it saves.
constexpr std::uint32_t batchSize = 2048;

std::vector<Batch> makeBatches(const Program& program, const State& state) {
    std::vector<Batch> batches;
    for (std::uint32_t table = 0; table < state.tables.size(); ++table) {
        const std::uint32_t rows = program.code[table].completeRule.empty() ? 0 : state.tables[table].size();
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

FiringRecord recordOf(const Program& program, const State& state, const Firing& firing, std::span<const Effect> effects,
                      const Arbiter::Decision& decision) {
    FiringRecord record{firing.actor, program.origins[firing.origin].id, decision.verdict};
    if (decision.rival != nullptr) {
        record.rivalActor = decision.rival->actor;
        record.rivalRule = program.origins[decision.rival->origin].id;
    }
    for (const Effect& effect : effects) {
        if (effect.target != world && !isNewborn(effect.target) &&
            std::ranges::count(record.targets, state.id(effect.target)) == 0) {
            record.targets.push_back(state.id(effect.target));
        }
    }
    return record;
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

} // namespace

Result<std::size_t> step(const Program& program, State& state, const Input& input, const Chance& chance,
                         const StepOptions& options) {
    return attempt([&]() -> std::size_t {
        if (state.outcome != Outcome::Running) {
            return 0;
        }
        std::vector<Batch> batches = makeBatches(program, state);
        std::size_t agents = 0;
        for (const Batch& batch : batches) {
            agents += batch.count;
        }
        parallelFor(batches.size(), agents > batchSize ? options.threads : 1, [&](std::size_t index) {
            Batch& batch = batches[index];
            try {
                Proposer proposer(program, state, input, chance, batch.proposals);
                for (std::uint32_t i = 0; i < batch.count; ++i) {
                    proposer.runAgent({batch.first.table, batch.first.row + i});
                }
            } catch (...) {
                batch.error = std::current_exception();
            }
        });
        for (const Batch& batch : batches) {
            if (batch.error) {
                std::rethrow_exception(batch.error);
            }
        }

        Arbiter arbiter(program, state, options.strict ? Arbiter::Mode::Strict : Arbiter::Mode::Dropping);
        for (const Turn& turn : inOrderOfRank(batches, state, chance)) {
            for (const Firing& firing : turn.firings) {
                const auto effects = turn.proposals->effectsOf(firing);
                const Arbiter::Decision decision = arbiter.offer(firing, effects);
                if (options.trace != nullptr) {
                    options.trace->push_back(recordOf(program, state, firing, effects, decision));
                }
            }
        }
        arbiter.applyTo(state);
        ++state.step;
        dropUnusedTexts(program, state);
        return agents;
    });
}

} // namespace mimica
