#include "interpreter/causes.h"

#include "interpreter/evaluate/evaluator.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace mimica {

namespace {

/// Compares the states before and after each step, and looks in the step's trace for the firings behind a difference.
class CauseFinder {
public:
    explicit CauseFinder(const CauseQuestion& question) : mQuestion(question) {}

    void note(const Moment& before, const State& after, const Trace& trace) {
        const TracedStep step{before, after, trace};
        for (std::uint32_t index = 0; index < after.worldValues.size(); ++index) {
            if (const Variable& variable = before.program->environment.variables[index]; variable.isInput()) {
                noteValue(step, 0, index, variable, {before.state.worldValues[index], after.worldValues[index]});
            }
        }
        // A new scene has new characters, and nobody is to blame for that.
        if (after.sceneStart != before.state.sceneStart) {
            std::erase_if(mLatest, [](const auto& entry) { return entry.first.first != Cause::What::WorldVariable; });
        } else if (const std::optional<AgentRef> agent = subjectIn(step)) {
            noteAgent(step, *agent);
        }
    }

    [[nodiscard]] std::vector<Cause> causes() const {
        std::vector<Cause> all;
        std::ranges::transform(mLatest, std::back_inserter(all), [](const auto& entry) { return entry.second; });
        std::ranges::stable_sort(all, {}, [](const Cause& one) { return std::pair(!one.name.empty(), ~one.step); });
        return all;
    }

private:
    struct TracedStep {
        const Moment& before;
        const State& after;
        const Trace& trace;
    };

    [[nodiscard]] std::optional<AgentRef> subjectIn(const TracedStep& step) const {
        if (mQuestion.agent != 0) {
            return step.before.state.find(mQuestion.agent);
        }
        for (std::uint32_t type = 0; type < step.after.tables.size(); ++type) {
            if (step.before.program->classes[type].id != mQuestion.type) {
                continue;
            }
            std::unordered_set<AgentId> left;
            for (const Table& table : step.after.tables) {
                left.insert(table.ids().begin(), table.ids().end());
            }
            for (AgentRef agent{type, 0}; agent.row < step.before.state.tables[type].size(); ++agent.row) {
                if (!left.contains(step.before.state.id(agent))) {
                    return agent;
                }
            }
        }
        return std::nullopt;
    }

    void noteAgent(const TracedStep& step, AgentRef was) {
        const Program& program = *step.before.program;
        const State& state = step.before.state;
        const AgentId id = state.id(was);
        const std::optional<AgentRef> now = step.after.find(id);
        const auto keepAbout = [&](Cause::What what, std::vector<FiringRecord> firings) {
            keep(step, what, {}, std::move(firings)).subject = agentLabel(program, was.table, id);
        };
        if (!now) {
            keepAbout(Cause::What::Removed,
                      firingsWith(step, id, [](const Effect& one) { return one.kind == Effect::Kind::Remove; }));
            return;
        }
        std::vector<FiringRecord> movers =
            firingsWith(step, id, [](const Effect& one) { return isWrite(one) && one.slot <= slot::posY; });
        const Point way = state.space.offset(state.position(was), step.after.position(*now));
        const auto isOwn = [id](const FiringRecord& one) { return one.actor == id; };
        if (std::max(std::abs(way.x), std::abs(way.y)) <= state.space.grid || !std::ranges::all_of(movers, isOwn)) {
            std::erase_if(movers, isOwn);
        }
        if (!movers.empty() && way != Point{}) {
            keepAbout(Cause::What::Moved, std::move(movers));
        }
        if (now->table != was.table) {
            keepAbout(Cause::What::Transformed, firingsWith(step, id, [](const Effect& one) {
                          return one.kind == Effect::Kind::Command && one.command == Command::Become;
                      }));
            return;
        }
        const std::vector<Variable>& attributes = program.classes[was.table].attributes;
        for (std::uint32_t index = slot::firstOwn; index < attributes.size(); ++index) {
            noteValue(step, id, index, attributes[index], {state.value(was, index), step.after.value(*now, index)});
        }
    }

    /// `owner` is 0 for a world variable. `stored` are its values before and after the step.
    void noteValue(const TracedStep& step, AgentId owner, std::uint32_t index, const Variable& variable,
                   std::pair<double, double> stored) {
        const Value before = step.before.state.texts->decode(stored.first, typeOf(variable.initial));
        const Value after = step.after.texts->decode(stored.second, typeOf(variable.initial));
        // A name that begins with "#" is the clock of a glide or an animated value.
        if (before == after || variable.name.starts_with('#')) {
            return;
        }
        const auto writesIt = [&](const Effect& one) {
            return isWrite(one) && one.slot == index && (owner != 0 || one.target == world);
        };
        Cause& cause = keep(step, owner == 0 ? Cause::What::WorldVariable : Cause::What::Attribute, variable.name,
                            firingsWith(step, owner, writesIt));
        cause.before = before;
        cause.after = after;
        if (owner != 0) {
            cause.subject = agentLabel(*step.before.program, step.after.find(owner).value_or(AgentRef{}).table, owner);
        }
    }

    Cause& keep(const TracedStep& step, Cause::What what, const std::string& name, std::vector<FiringRecord> firings) {
        return mLatest[{what, name}] = {.what = what,
                                        .step = step.after.step,
                                        .program = step.before.program,
                                        .name = name,
                                        .firings = std::move(firings)};
    }

    [[nodiscard]] static bool isWrite(const Effect& effect) {
        return effect.kind == Effect::Kind::Set || effect.kind == Effect::Kind::Add;
    }

    /// The first firing of each rule that was taken, and had an effect on `target` that passes a test.
    [[nodiscard]] static std::vector<FiringRecord> firingsWith(const TracedStep& step, AgentId target,
                                                               const std::function<bool(const Effect&)>& test) {
        const auto passes = [&](const auto& effect) { return effect.second == target && test(effect.first); };
        std::vector<FiringRecord> found;
        for (const FiringRecord& firing : step.trace) {
            if (firing.verdict == Verdict::Taken && std::ranges::any_of(firing.effects, passes) &&
                std::ranges::count(found, firing.origin, &FiringRecord::origin) == 0) {
                found.push_back(firing);
            }
        }
        return found;
    }

    const CauseQuestion& mQuestion;
    std::map<std::pair<Cause::What, std::string>, Cause> mLatest;
};

} // namespace

std::vector<Cause> latestCauses(std::span<const Recording> recordings, const CauseQuestion& question,
                                const std::function<bool()>& isCancelled) {
    CauseFinder finder(question);
    const std::uint64_t last =
        recordings.empty() ? 0 : recordings.back().start.state.step + recordings.back().inputs.size();
    for (const Recording& recording : recordings) {
        Moment moment = recording.start;
        for (const Input& input : recording.inputs) {
            Trace trace;
            const bool isAsked = last - moment.state.step <= question.steps;
            const Moment before = moment;
            const StepOptions options{
                .trace = isAsked ? &trace : nullptr, .listsEffects = true, .isCancelled = isCancelled};
            if (!step(*moment.program, moment.state, input, SeededChance(recording.seed), options) ||
                (isCancelled && isCancelled())) {
                return {};
            }
            if (isAsked) {
                finder.note(before, moment.state, trace);
            }
        }
    }
    return finder.causes();
}

} // namespace mimica
