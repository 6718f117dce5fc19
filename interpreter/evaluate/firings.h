#pragma once

#include "asmobj/model/signatures.h"
#include "interpreter/compile/code.h"

#include <span>

namespace mimica {

struct Effect {
    enum class Kind : std::uint8_t { Set, Add, Create, Remove, End, Command };

    Kind kind = Kind::Set;
    /// A command's agent is `target`, its class `classIndex`, its text `value`, and any other number `slot`.
    Command command{};
    std::uint16_t classIndex = 0;
    /// An agent, a newborn of the same firing, or `world`.
    AgentRef target;
    std::uint32_t slot = 0;
    /// For End, the Outcome.
    double value = 0;

    /// Whether it would change an agent that exists already.
    [[nodiscard]] bool changesAgent() const {
        return target != world && !isNewborn(target) && (kind != Kind::Command || command == Command::Become);
    }
};

/// Who runs a rule that has no `this`.
enum class Voice : std::uint8_t { InitialState, Director };

/// What one after-picture does for one agent: it happens whole or not at all.
struct Firing {
    /// 0 for the Director, a scene's rule and the initial state; `actorClass` is then a Voice.
    AgentId actor = 0;
    std::uint32_t actorClass = 0;
    std::uint32_t origin = 0;
    /// Of one actor's firings, the lower goes first.
    std::uint32_t order = 0;
    std::uint32_t firstEffect = 0;
    std::uint32_t effectCount = 0;
};

/// What some agents propose.
struct Proposals {
    std::vector<Firing> firings;
    std::vector<Effect> effects;

    [[nodiscard]] std::span<const Effect> effectsOf(const Firing& firing) const {
        return std::span(effects).subspan(firing.firstEffect, firing.effectCount);
    }

    void clear() {
        firings.clear();
        effects.clear();
    }
};

enum class Verdict : std::uint8_t { Taken, Clashed, HitSolid, HitEdge };

/// What became of a firing.
struct FiringRecord {
    AgentId actor = 0;
    Id rule = Id::None;
    Verdict verdict = Verdict::Taken;
    /// For a clash, the firing that was there first; the actor alone names a solid that was in the way.
    AgentId rivalActor = 0;
    Id rivalRule = Id::None;
    /// The existing agents that it changes or would have changed.
    std::vector<AgentId> targets;
    /// Indices into Program::origins, for rules without ids.
    std::uint32_t origin = 0;
    std::uint32_t rivalOrigin = 0;
    /// Where StepOptions::listsUpdates asks for them, its updates in ASM notation: "Frog 3.posX := 75".
    std::vector<std::string> updates;
};

/// The firings of one step, in the order in which they were considered.
using Trace = std::vector<FiringRecord>;

/// Which rules fired in a step. Unlike a trace, it costs nothing for each agent.
struct Activity {
    /// The agent whose own rules are to be listed too, if any.
    AgentId watched = 0;
    /// Each rule that had a firing taken, with one of the agents whose that was.
    std::map<Id, AgentId> fired;
    std::set<Id> firedByWatched;
    /// Whether anybody proposed anything, taken or not.
    bool isStirring = false;
};

} // namespace mimica
