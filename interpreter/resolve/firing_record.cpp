#include "interpreter/resolve/firing_record.h"

#include "interpreter/evaluate/evaluator.h"

#include <algorithm>

namespace mimica {
namespace {

std::string nameOf(const Program& program, const State& state, AgentRef agent) {
    return isNewborn(agent) ? "new " + program.classes[agent.table].name
                            : agentLabel(program, agent.table, state.id(agent));
}

std::string notationOf(const Program& program, const State& state, const Effect& effect) {
    const std::string who = effect.target == world ? "" : nameOf(program, state, effect.target);
    switch (effect.kind) {
    case Effect::Kind::Create:
        return "create " + program.classes[effect.target.table].name;
    case Effect::Kind::Remove:
        return "remove " + who;
    case Effect::Kind::End:
        return "end " + std::string(outcomeNames[static_cast<Outcome>(static_cast<int>(effect.value))]);
    case Effect::Kind::Command:
        if (effect.command == Command::SetCell || effect.command == Command::AddToCell) {
            return program.cellLayers[effect.slot].name + "(" + who +
                   (effect.command == Command::SetCell ? ") := " : ") += ") + toText(effect.value);
        }
        return commandSignatures()[static_cast<std::size_t>(effect.command)].name + "(" + who +
               (effect.command == Command::Become ? ", " + program.classes[effect.classIndex].name : "") + ")";
    case Effect::Kind::Set:
    case Effect::Kind::Add:
        break;
    }
    const Variable& variable = effect.target == world ? program.environment.variables[effect.slot]
                                                      : program.classes[effect.target.table].attributes[effect.slot];
    return (who.empty() ? "" : who + ".") + variable.name + (effect.kind == Effect::Kind::Set ? " := " : " += ") +
           toText(state.texts->decode(effect.value, typeOf(variable.initial)));
}

} // namespace

FiringRecord recordOf(const Program& program, const State& state, const Firing& firing, std::span<const Effect> effects,
                      const Arbiter::Decision& decision) {
    FiringRecord record{.actor = firing.actor,
                        .rule = program.origins[firing.origin].id,
                        .verdict = decision.verdict,
                        .rivalActor = decision.obstacle,
                        .origin = firing.origin,
                        .actorClass = firing.actorClass};
    if (decision.rival != nullptr) {
        record.rivalActor = decision.rival->actor;
        record.rivalOrigin = decision.rival->origin;
        record.rivalRule = program.origins[decision.rival->origin].id;
    }
    for (const Effect& effect : effects) {
        if (effect.changesAgent() && std::ranges::count(record.targets, state.id(effect.target)) == 0) {
            record.targets.push_back(state.id(effect.target));
        }
    }
    return record;
}

std::vector<std::string> updatesOf(const Program& program, const State& state, std::span<const Effect> effects) {
    std::vector<std::string> updates;
    std::ranges::transform(effects, std::back_inserter(updates),
                           [&](const Effect& effect) { return notationOf(program, state, effect); });
    return updates;
}

void refuseFiring(const Program& program, const State& state, const Firing& firing, Problem problem,
                  const std::string& detail) {
    const Origin& origin = program.origins[firing.origin];
    fail(problem,
         {std::to_string(firing.actor == 0 && firing.actorClass == 0 ? 0 : state.step + 1),
          agentLabel(program, firing.actorClass, firing.actor), origin.label, detail},
         origin.position, origin.id);
}

} // namespace mimica
