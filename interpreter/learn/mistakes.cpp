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
    for (const AgentRef other : state.agentsById()) {
        const ClassInfo& type = program.classes[other.table];
        if (other != agent && type.body.layer >= 0 && !type.lens &&
            Box::around({}, (own.body.size + type.body.size) * 0.9)
                .contains(state.space.offset(state.position(agent), state.position(other)))) {
            classes.insert(type.id);
        }
    }
    std::erase_if(
        classes, [&](Id type) { return expectsToMeet(project, own.id, type) || expectsToMeet(project, type, own.id); });
    return classes;
}

} // namespace

std::uint64_t likelyMistake(const Project& project, const History& history, std::uint64_t step, AgentId agent) {
    // The steps are taken again while the user waits, so a crowd is followed less far back.
    constexpr double seconds = 10;
    constexpr std::uint64_t mostAgentSteps = 200'000;
    const std::uint64_t steps = std::min(static_cast<std::uint64_t>(std::min(seconds * project.speed, 300.0)),
                                         mostAgentSteps / (history.recordingOf(step).start.state.agentCount() + 1));
    std::optional<std::uint64_t> crash;
    std::optional<std::uint64_t> key;
    for (const Recording& recording : steps < 2 ? std::vector<Recording>() : history.recordingsOf(step, steps)) {
        const Program& program = *recording.start.program;
        State state = recording.start.state;
        for (const Input& input : recording.inputs) {
            const State before = state;
            const std::optional<AgentRef> was = before.find(agent);
            const std::optional<AgentRef> now =
                mimica::step(program, state, input, SeededChance(recording.seed)) ? state.find(agent) : std::nullopt;
            const bool hasMoved = was && now && before.position(*was) != state.position(*now);
            key = input.held.any() ? std::optional(state.step) : hasMoved ? std::nullopt : key;
            if (hasMoved && !std::ranges::includes(obstaclesUnder(project, program, before, *was),
                                                   obstaclesUnder(project, program, state, *now))) {
                crash = state.step;
            }
        }
    }
    return crash.value_or(key.value_or(step));
}

} // namespace mimica
