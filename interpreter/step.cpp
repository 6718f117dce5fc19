#include "interpreter/step.h"

#include "interpreter/batch/parallel_step.h"
#include "interpreter/evaluate/proposer.h"
#include "interpreter/evaluate/world_values.h"
#include "interpreter/resolve/diffusion.h"
#include "interpreter/resolve/lifetimes.h"
#include "interpreter/resolve/pens.h"
#include "interpreter/resolve/player.h"
#include "interpreter/resolve/rivals.h"
#include "interpreter/start.h"
#include "interpreter/support/radix_sort.h"
#include "interpreter/support/scoped_value.h"

#include <algorithm>

namespace mimica {
namespace {

/// Rebuilds the text pool once most of it is unused. Texts that no attribute holds would otherwise pile up for as long
/// as the run lasts.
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

/// Runs the Director's or a scene's rule into StepScratch::globalProposals. `rule` may be null.
void runGlobalRule(StepContext& step, const Statement* rule) {
    step.scratch.globalProposals.clear();
    if (rule != nullptr) {
        Proposer(step.program, step.state, step.input, step.chance, step.scratch.globalProposals)
            .runAs(GlobalActor::Director, *rule);
    }
}

void runDirector(StepContext& step) {
    runGlobalRule(step, step.program.director ? &*step.program.director : nullptr);
}

/// First all agents run their early rules. Then the Director and all agents act, on what that has left.
std::size_t runTogether(StepContext& step, std::optional<double> share) {
    std::size_t agents = 0;
    if (step.program.hasEarlyRules) {
        const ScopedValue early(step.phase, Phase::Early);
        runGlobalRule(step, nullptr);
        agents = runParallelStep(step, share);
        // The last picture of a game must show the two who touched, and not where they would have gone next.
        if (step.events.endsRun()) {
            return agents;
        }
    }
    runDirector(step);
    return agents + runParallelStep(step, share);
}

void offerAndApply(StepContext& step, const Proposals& proposals, Relocations* relocations = nullptr) {
    if (!proposals.firings.empty()) {
        step.scratch.firingQueue.offer(proposals);
        step.scratch.arbiter.applyTo(step.state, step.chance, step.completed(), step.scratch.populationChanges,
                                     step.events, relocations);
    }
}

std::size_t runOneByOne(StepContext& step) {
    struct Turn {
        double rank;
        AgentId id;
        AgentRef agent;
    };
    const State& state = step.state;
    const bool isDrawn = !step.chance.isExhaustive();
    std::vector<Turn> queue;
    for (std::uint32_t table = 0; table < state.tables.size(); ++table) {
        const std::uint32_t rows =
            step.program.code[table].hasRules() && step.hasTurn(table) ? state.tables[table].size() : 0;
        for (AgentRef agent{table, 0}; agent.row < rows; ++agent.row) {
            queue.push_back({isDrawn ? step.chance.unit({state.step, state.id(agent)}) : 0, state.id(agent), agent});
        }
    }
    if (!isDrawn) {
        std::vector<AgentId> ids;
        std::ranges::transform(queue, std::back_inserter(ids), &Turn::id);
        std::map<AgentId, double> ranks;
        rankByChance(std::move(ids), step.chance, state.step, ranks);
        std::ranges::for_each(queue, [&](Turn& turn) { turn.rank = ranks.at(turn.id); });
    }
    std::vector<Turn> spare;
    radixSort(
        queue, spare, [](const Turn& turn) { return rankKey(turn.rank); },
        [](const Turn& a, const Turn& b) { return std::tie(a.rank, a.id) < std::tie(b.rank, b.id); });

    Relocations relocations;
    runDirector(step);
    offerAndApply(step, step.scratch.globalProposals, &relocations);
    Proposals proposals;
    Proposer proposer(step.program, state, step.input, step.chance, proposals);
    std::size_t agents = 0;
    for (const Turn& turn : queue) {
        for (const Phase phase : {Phase::Early, Phase::Main}) {
            const auto moved = relocations.find(turn.id);
            const std::optional<AgentRef> agent = moved == relocations.end() ? turn.agent : moved->second;
            if (agent && (phase == Phase::Main || step.program.hasEarlyRules)) {
                step.stopIfCancelled();
                proposals.clear();
                proposer.runAgent(*agent, phase, step.options.watch);
                offerAndApply(step, proposals, &relocations);
                agents += phase == Phase::Main ? 1 : 0;
            }
        }
    }
    return agents;
}

/// Runs only StepOptions::soloist.
std::size_t runAlone(StepContext& step) {
    Proposals proposals;
    Proposer proposer(step.program, step.state, step.input, step.chance, proposals);
    for (const Phase phase : {Phase::Early, Phase::Main}) {
        if (const std::optional<AgentRef> agent = step.state.find(step.options.soloist);
            agent && !step.events.endsRun()) {
            proposals.clear();
            proposer.runAgent(*agent, phase, step.options.watch);
            offerAndApply(step, proposals);
        }
    }
    return 1;
}

const NamedScene& sceneOf(const Program& program, const State& state) {
    static const NamedScene none;
    return program.environment.scenes.empty() ? none : program.environment.scenes[state.scene];
}

/// Whether a failure could come after the state has begun to change.
bool mayFailHalfway(const Program& program, const State& state, const Input& input) {
    return sceneOf(program, state).scheduler == Scheduler::Sequential || program.changesScene ||
           program.hasEarlyRules || program.sceneRules.contains(state.scene) || !input.adjustments.empty() ||
           program.usesPointer || program.hasStartFormulas || input.answer ||
           std::ranges::any_of(program.formulas, &Formula::isNeeded);
}

/// Takes one step, and returns how many agents ran a rule. Throws Failure.
std::size_t run(StepContext& step) {
    const Program& program = step.program;
    State& state = step.state;
    const NamedScene& scene = sceneOf(program, state);
    WorldValues values(program, state);
    values.adjust(step.input.adjustments);
    takeAnswer(program, state, step.input);
    if (program.usesPointer) {
        followPointer(program, state, step.input);
        values.followRun();
    }
    values.propagate();
    // Earlier must give the same result throughout the step, so these values are remembered only after it.
    const std::vector<double> seen = program.lookBacks.empty() ? std::vector<double>() : state.worldValues;
    step.scratch.firingQueue.beginStep(step.options);
    const bool isAlone = step.options.soloist != 0;
    const std::size_t agents =
        isAlone ? runAlone(step)
        : scene.scheduler == Scheduler::Sequential
            ? runOneByOne(step)
            : runTogether(step, scene.scheduler == Scheduler::Random ? std::optional(scene.share / 100) : std::nullopt);
    carryHeld(state);
    Events::fade(state, step.completed());
    diffuseAndEvaporate(program, state);
    step.events.applyTo(program, state, step.completed());
    values.remember(seen);
    {
        // The scene's rule makes its random draws with the old step number, but reads world variables that are
        // evaluated with the new one.
        const ScopedValue complete(state.step, step.completed());
        values.followRun();
        values.propagate();
    }
    bool hasSceneRuleProposed = false;
    if (const auto rule = program.sceneRules.find(state.scene); rule != program.sceneRules.end() && !isAlone) {
        runGlobalRule(step, &rule->second);
        hasSceneRuleProposed = !step.scratch.globalProposals.firings.empty();
        offerAndApply(step, step.scratch.globalProposals);
        step.events.applyTo(program, state, step.completed());
    }
    ++state.step;
    drawTrails(program, state);
    state.pointer.dropped = 0;
    state.answered.reset();
    if (passLifetimes(program, state) || hasSceneRuleProposed) {
        values.followRun();
    }
    values.endPulses(step.input.adjustments);
    values.propagate();
    if (const std::optional<std::size_t> next = step.events.nextScene(); next && state.outcome == Outcome::Running) {
        state = changeScene(program, state, step.chance, *next, step.events.travellers());
    }
    return agents;
}

} // namespace

Result<std::size_t> step(const Program& program, State& state, const Input& input, const Chance& chance,
                         const StepOptions& options) {
    if (state.outcome != Outcome::Running) {
        return 0;
    }
    // A step that does not finish leaves the scratch buffers in disorder, so only a finished step returns them to the
    // state.
    std::shared_ptr<StepScratch> scratch = std::move(state.kept.scratch);
    if (!scratch || scratch->program != &program || scratch->strict != options.strict) {
        scratch = std::make_shared<StepScratch>(program, state, options.strict);
    }
    std::optional<State> before =
        options.soloist != 0 || mayFailHalfway(program, state, input) ? std::optional(state) : std::nullopt;
    StepContext context{program, state, input, chance, options, *scratch};
    std::optional<Diagnostic> problem;
    try {
        const std::size_t agents = run(context);
        state.kept.scratch = std::move(scratch);
        dropUnusedTexts(program, state);
        return agents;
    } catch (const Failure& failure) {
        problem = failure.diagnostic;
    } catch (const StepContext::Cancelled&) {
        // The state is put back below, and no agent has run.
    }
    if (before) {
        state = std::move(*before);
    }
    return problem ? Result<std::size_t>(tl::unexpect, std::move(*problem)) : 0;
}

} // namespace mimica
