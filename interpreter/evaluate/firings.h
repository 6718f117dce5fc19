#pragma once

#include "asmobj/model/signatures.h"
#include "asmobj/support/decimals.h"
#include "interpreter/compile/code.h"

#include <span>

namespace mimica {

/// One thing that a firing does: an update, an addition, a creation, a removal, an ending or a command.
struct Effect {
    enum class Kind : std::uint8_t { Set, Add, Create, Remove, End, Command };

    Kind kind = Kind::Set;
    /// A command stores its agent in `target`, its class or scene in `classIndex`, an Integer, a variable or a cell
    /// value in `slot`, and its text, sound, scent or Real in `value`.
    Command command{};
    std::uint16_t classIndex = 0;
    /// An existing agent, a newborn of the same firing, or `world`.
    AgentRef target;
    std::uint32_t slot = 0;
    /// The value to set or add. An End stores its Outcome here.
    double value = 0;

    /// Whether the effect changes an agent that exists already.
    [[nodiscard]] bool changesAgent() const {
        return target != world && !isNewborn(target) &&
               (kind != Kind::Command || command == Command::Become || command == Command::SkipPath);
    }
};

/// Adds to an agent's attribute. Positions and rotations add in binary, and all else in decimals.
[[nodiscard]] inline double sumIn(std::uint32_t index, double value, double amount) {
    return index <= slot::rotation ? value + amount : decimalSum(value, amount);
}

/// Who runs a rule that has no `this`. A scene's rule counts as the Director's.
enum class GlobalActor : std::uint8_t { InitialState, Director };

/// What one after picture does for one agent. Its effects happen all together or not at all.
struct Firing {
    /// The agent that proposes the firing. It is 0 for the Director, a scene's rule and the initial state, and
    /// `actorClass` then holds a GlobalActor.
    AgentId actor = 0;
    std::uint32_t actorClass = 0;
    std::uint32_t origin = 0;
    /// Among the firings of one actor, a lower number goes first.
    std::uint32_t order = 0;
    std::uint32_t firstEffect = 0;
    std::uint32_t effectCount = 0;
};

/// The firings that some agents propose, with the effects that those firings index.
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

/// The entry of a trace for one firing: whether it was taken and, if not, why.
struct FiringRecord {
    AgentId actor = 0;
    Id rule = Id::None;
    Verdict verdict = Verdict::Taken;
    /// After a clash, these name the firing that was taken first. If a solid was in the way, `rivalActor` alone names
    /// that solid.
    AgentId rivalActor = 0;
    Id rivalRule = Id::None;
    /// The existing agents that the firing changes or would have changed.
    std::vector<AgentId> targets;
    /// Indices into Program::origins, which also identify rules without ids.
    std::uint32_t origin = 0;
    std::uint32_t rivalOrigin = 0;
    /// The updates in ASM notation, such as "Frog 3.posX := 75". They are listed only with StepOptions::listsUpdates.
    std::vector<std::string> updates;
    /// The effects, whose targets refer to the state on which the firing was proposed, and the id of each target. That
    /// id is 0 for the world and for a newborn. They are listed only with StepOptions::listsEffects.
    std::vector<std::pair<Effect, AgentId>> effects;
    /// The class of the actor; see Firing::actorClass.
    std::uint32_t actorClass = 0;
};

/// The firings of one step, in the order in which they were considered.
using Trace = std::vector<FiringRecord>;

/// Which rules fired in a step. Unlike a trace, its cost does not grow with the number of agents.
struct Activity {
    /// The agent whose rules are listed in `firedByWatched`, or 0.
    AgentId watched = 0;
    /// Each rule that had a firing taken, with one agent for which it fired.
    std::map<Id, AgentId> fired;
    std::set<Id> firedByWatched;
    /// Whether any firing was proposed, even one that was dropped.
    bool hasProposals = false;
};

} // namespace mimica
