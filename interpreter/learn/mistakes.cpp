#include "interpreter/learn/mistakes.h"

#include "interpreter/step.h"

#include <algorithm>

namespace mimica {
namespace {

/// Whether a card of one class is about meeting another, so that it is no accident when they do.
bool expectsToMeet(const Project& project, Id type, Id other) {
    for (const CharacterClass* owner : project.ancestry(type)) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                if (std::ranges::any_of(branch.conditions, [&](const Clause& one) {
                        return one.isSearch() && !one.negated && one.reference("class") != rootClassId &&
                               project.isKindOf(other, one.reference("class"));
                    })) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// The classes of those that an agent stands on, other than floors and those that it is meant to meet.
std::set<Id> obstaclesUnder(const Project& project, const Program& program, const State& state, AgentRef agent) {
    const ClassInfo& own = program.classes[agent.table];
    std::set<Id> classes;
    for (std::uint32_t table = 0; table < state.tables.size(); ++table) {
        const ClassInfo& type = program.classes[table];
        const Box overlap = Box::around({}, (own.body.size + type.body.size) * 0.9);
        for (AgentRef other{table, 0}; type.body.layer >= 0 && !type.lens && other.row < state.tables[table].size();
             ++other.row) {
            if (other != agent && overlap.contains(state.space.offset(state.position(agent), state.position(other)))) {
                classes.insert(type.id);
            }
        }
    }
    std::erase_if(
        classes, [&](Id type) { return expectsToMeet(project, own.id, type) || expectsToMeet(project, type, own.id); });
    return classes;
}

/// Takes the last steps up to `step` again, and passes `visit` each one's program, state before, input and state after.
template <typename Visit>
void forEachRecentStep(const History& history, std::uint64_t step, const Visit& visit) {
    // The user waits meanwhile, so a crowd is followed less far back.
    constexpr std::uint64_t mostSteps = 1000;
    constexpr std::uint64_t mostAgentSteps = 400'000;
    const std::uint64_t steps =
        std::min(mostSteps, mostAgentSteps / (history.recordingOf(step).start.state.agentCount() + 1));
    for (const Recording& recording :
         steps < History::stepsPerSnapshotOfCrowd ? std::vector<Recording>() : history.recordingsOf(step, steps)) {
        State state = recording.start.state;
        for (const Input& input : recording.inputs) {
            const State before = state;
            if (mimica::step(*recording.start.program, state, input, SeededChance(recording.seed))) {
                visit(*recording.start.program, before, input, state);
            }
        }
    }
}

bool standsStill(AgentId agent, const State& before, const State& after) {
    const std::optional<AgentRef> was = before.find(agent);
    const std::optional<AgentRef> now = after.find(agent);
    return was && now ? before.position(*was) == after.position(*now) &&
                            before.value(*was, slot::rotation) == after.value(*now, slot::rotation)
                      : !was && !now;
}

} // namespace

std::uint64_t likelyMistake(const Project& project, const History& history, std::uint64_t step, AgentId agent) {
    constexpr double seconds = 10;
    std::optional<std::uint64_t> crash;
    std::optional<std::uint64_t> key;
    forEachRecentStep(history, step,
                      [&](const Program& program, const State& before, const Input& input, const State& after) {
                          const bool isStill = standsStill(agent, before, after);
                          key = input.held.any() ? std::optional(after.step) : isStill ? key : std::nullopt;
                          const std::optional<AgentRef> was = before.find(agent);
                          const std::optional<AgentRef> now = after.find(agent);
                          if (isStill || !was || !now) {
                              return;
                          }
                          if (!std::ranges::includes(obstaclesUnder(project, program, before, *was),
                                                     obstaclesUnder(project, program, after, *now))) {
                              crash = after.step;
                          } else if (crash && static_cast<double>(after.step - *crash) > seconds * project.speed) {
                              crash.reset();
                          }
                      });
    return crash.value_or(key.value_or(step));
}

std::uint64_t earlierStep(const History& history, std::uint64_t step, AgentId agent) {
    std::optional<std::uint64_t> active;
    forEachRecentStep(history, step,
                      [&](const Program& /*program*/, const State& before, const Input& input, const State& after) {
                          active = standsStill(agent, before, after) && input.pressed.none() ? active : after.step;
                      });
    return std::min(active.value_or(step), step - 1);
}

} // namespace mimica
