#include "tests/reference/lifetimes.h"

#include <algorithm>

namespace mimica::reference {
namespace {

bool isTold(const World& world, std::string_view signal, AgentNumber who, const Agent& agent) {
    return std::ranges::any_of(world.messages, [&](const auto& message) {
        const auto& [text, receiver, type] = message;
        return text == signal && (receiver == 0 ? world.isA(agent.type, type) : receiver == who);
    });
}

bool isDue(const World& world, const Agent& agent) {
    const ClassInfo& type = world.program->classes[agent.type];
    double steps = type.lifetime.appears.steps;
    for (std::size_t slot = 0; type.lifetime.delay != Id::None && slot < type.attributes.size(); ++slot) {
        steps += type.attributes[slot].id == type.lifetime.delay ? numberIn(agent.values[slot]) : 0;
    }
    return type.lifetime.appears.when == Cue::When::Signal
               ? isTold(world, startSignal, -1, agent)
               : static_cast<double>(world.step - world.sceneStart) >= steps;
}

void addDueAgents(World& world) {
    for (auto [who, agent] : std::exchange(world.offstage, {})) {
        agent.born = world.step;
        (isDue(world, agent) ? world.agents : world.offstage)[who] = agent;
    }
}

} // namespace

void beginLifetimes(World& world, const std::map<AgentNumber, Agent>& earlier) {
    world.offstage = std::exchange(world.agents, {});
    for (const auto& [who, old] : earlier) {
        if (!world.program->classes[old.type].lifetime.lasts) {
            continue;
        }
        Agent agent{old.type, old.values, old.born, old.position(), old.rotation()};
        const auto mark = std::ranges::find(world.offstage, old.type, [](const auto& one) { return one.second.type; });
        if (mark != world.offstage.end()) {
            agent.start = mark->second.position();
            agent.startRotation = mark->second.rotation();
            world.offstage.erase(mark);
        } else {
            agent.start = world.clamped(agent.start);
        }
        std::ranges::copy(std::array{agent.start.x, agent.start.y, agent.startRotation}, agent.values.begin());
        world.agents[who] = agent;
    }
    addDueAgents(world);
}

void admitTravellers(World& world, const std::map<AgentNumber, Agent>& earlier,
                     const std::map<AgentNumber, Point>& arrivals) {
    std::multimap<std::uint32_t, AgentNumber> byClass;
    for (const auto& [who, agent] : world.agents) {
        byClass.emplace(agent.type, who);
    }
    for (const auto& [who, old] : earlier) {
        if (!arrivals.contains(who)) {
            continue;
        }
        if (byClass.count(old.type) == 1 && !earlier.contains(byClass.find(old.type)->second)) {
            world.agents.erase(byClass.find(old.type)->second);
        }
        const Point place = world.clamped(arrivals.at(who));
        world.agents[who] = {old.type, old.values, old.born, place, old.rotation()};
        world.agents[who].jumpTo(place);
    }
}

void passLifetimes(World& world) {
    std::erase_if(world.agents, [&](const auto& entry) {
        const auto& [who, agent] = entry;
        if (world.program->classes[agent.type].lifetime.leavesAtEdge && world.scene().edges == Edges::Block &&
            !world.isInside(agent.position()) && !world.isInside(agent.positionBefore(world.step))) {
            return true;
        }
        const Cue& leaves = world.program->classes[agent.type].lifetime.leaves;
        return leaves.when == Cue::When::Steps
                   ? world.step - agent.born >= static_cast<std::uint64_t>(leaves.steps)
                   : leaves.when == Cue::When::Signal && isTold(world, stopSignal, who, agent);
    });
    addDueAgents(world);
}

} // namespace mimica::reference
