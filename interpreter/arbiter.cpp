#include "interpreter/arbiter.h"

#include "asmobj/model/limits.h"
#include "interpreter/evaluator.h"

#include <algorithm>

namespace mimica {

Arbiter::Arbiter(const Program& program, const State& state, Mode mode)
    : mProgram(program), mState(state), mMode(mode), mUpdates(program, state), mSolids(program, state, mUpdates),
      mPopulation(state.agentCount()) {}

Arbiter::Decision Arbiter::offer(const Firing& firing, std::span<const Effect> effects) {
    mMoves.clear();
    mNewborns.clear();
    const Decision decision = decide(firing, effects);
    if (decision.verdict != Verdict::Taken) {
        mUpdates.rollBack();
        return decision;
    }
    mUpdates.commit();
    for (const Effect& effect : effects) {
        if (effect.kind == Effect::Kind::End) {
            mOutcome = std::max(mOutcome, static_cast<Outcome>(effect.value));
        }
    }
    mPopulation += mNewborns.size();
    if (mPopulation > limits::agents) {
        const Origin& origin = mProgram.origins[firing.origin];
        fail(Problem::TooManyAgents,
             {std::to_string(mState.step + 1), agentLabel(mProgram, firing.actorClass, firing.actor), origin.label,
              std::to_string(limits::agents)},
             origin.position, origin.id);
    }
    return decision;
}

void Arbiter::applyTo(State& state) const {
    mUpdates.applyTo(state);
    state.outcome = mOutcome;
}

Arbiter::Decision Arbiter::decide(const Firing& firing, std::span<const Effect> effects) {
    // Staging goes on past a clash, so that strict mode sees every location that is given two values.
    const Firing* rival = nullptr;
    const auto note = [&](const Firing* other) { rival = rival != nullptr ? rival : other; };
    for (const Effect& effect : effects) {
        note(stage(firing, effect));
    }
    for (const Move& move : mMoves) {
        note(setPosition(firing, move));
    }
    return rival != nullptr ? Decision{Verdict::Clashed, rival} : Decision{placeMoves(firing)};
}

const Firing* Arbiter::stage(const Firing& firing, const Effect& effect) {
    if (effect.kind == Effect::Kind::End) {
        return nullptr;
    }
    if (effect.kind == Effect::Kind::Create) {
        mNewborns.push_back(mUpdates.open(effect.target));
        mUpdates.change(mNewborns.back()).creator = &firing;
        static_cast<void>(moveOf(firing, mNewborns.back()));
        return nullptr;
    }
    const std::uint32_t entry =
        isNewborn(effect.target) ? mNewborns[effect.target.row & ~newbornBit] : mUpdates.open(effect.target);
    if (effect.kind == Effect::Kind::Remove) {
        const Firing* earlier = std::exchange(mUpdates.change(entry).remover, &firing);
        return earlier != nullptr && earlier->actor != firing.actor ? earlier : nullptr;
    }
    const bool isPosition = effect.target != world && effect.slot <= slot::posY;
    if (effect.kind == Effect::Kind::Set) {
        if (isPosition) {
            Move& move = moveOf(firing, entry);
            (effect.slot == slot::posX ? move.x : move.y) = effect.value;
        }
        return set(firing, entry, effect.slot, effect.value);
    }
    if (isPosition) {
        Point& added = moveOf(firing, entry).added;
        (effect.slot == slot::posX ? added.x : added.y) += effect.value;
    } else {
        add(firing, entry, effect.slot, effect.value);
    }
    return nullptr;
}

Arbiter::Move& Arbiter::moveOf(const Firing& firing, std::uint32_t entry) {
    if (mUpdates.entry(entry).mover == &firing) {
        return *std::find_if(mMoves.rbegin(), mMoves.rend(), [&](const Move& move) { return move.entry == entry; });
    }
    mUpdates.change(entry).mover = &firing;
    mMoves.push_back({entry});
    return mMoves.back();
}

const Firing* Arbiter::set(const Firing& firing, std::uint32_t entry, std::uint32_t slot, double value) {
    const AgentRef agent = mUpdates.entry(entry).agent;
    UpdateSet::Write& write = mUpdates.change(entry, slot);
    if (write.setter == nullptr) {
        write.setter = &firing;
        write.value = value;
        return nullptr;
    }
    if (write.value != value && mMode != Mode::Dropping) {
        refuseClash(firing, agent, write, value);
    }
    const bool contested = agent != world && write.setter->actor != firing.actor;
    return write.value != value || contested ? write.setter : nullptr;
}

/// A move writes both coordinates, so one that names a single coordinate holds the other still.
const Firing* Arbiter::setPosition(const Firing& firing, const Move& move) {
    if (move.x.has_value() == move.y.has_value()) {
        return nullptr;
    }
    const std::uint32_t still = move.x ? slot::posY : slot::posX;
    return set(firing, move.entry, still, mUpdates.oldValue(mUpdates.entry(move.entry).agent, still));
}

void Arbiter::add(const Firing& firing, std::uint32_t entry, std::uint32_t slot, double amount) {
    UpdateSet::Write& write = mUpdates.change(entry, slot);
    write.added += amount;
    write.adder = &firing;
}

Verdict Arbiter::placeMoves(const Firing& firing) {
    const bool anywhere = mMode == Mode::InitialState;
    const auto isKeptApart = [&](const Move& move) {
        return !anywhere && mSolids.isSolid(move.entry) && mUpdates.entry(move.entry).remover != &firing;
    };
    for (const Move& move : mMoves) {
        if (isKeptApart(move)) {
            mSolids.claim(move.entry);
        }
    }
    for (const Move& move : mMoves) {
        if (move.added != Point{}) {
            const Point added = isKeptApart(move) ? mSolids.untilContact(move.entry, move.added, firing) : move.added;
            add(firing, move.entry, slot::posX, added.x);
            add(firing, move.entry, slot::posY, added.y);
            if (isKeptApart(move)) {
                mSolids.claim(move.entry);
            }
        }
    }
    for (const Move& move : mMoves) {
        const Space& space = mState.space;
        if (!anywhere && space.edges == Edges::Block && !space.bounds().contains(mUpdates.destination(move.entry))) {
            return Verdict::HitEdge;
        }
        if (isKeptApart(move) && mSolids.collides(move.entry, firing)) {
            return Verdict::HitSolid;
        }
    }
    return Verdict::Taken;
}

void Arbiter::refuseClash(const Firing& firing, AgentRef agent, const UpdateSet::Write& write, double value) const {
    const Variable& variable = mUpdates.variableAt(agent, write.slot);
    std::string location = variable.name;
    if (agent != world) {
        const std::string owner =
            isNewborn(agent) ? mProgram.classes[agent.table].name : agentLabel(mProgram, agent.table, mState.id(agent));
        location = owner + "." + location;
    }
    std::vector<std::string> arguments{std::to_string(mMode == Mode::InitialState ? 0 : mState.step + 1), location};
    for (const auto& [writer, written] : {std::pair(write.setter, write.value), std::pair(&firing, value)}) {
        arguments.push_back(toText(mState.texts->decode(written, typeOf(variable.initial))));
        arguments.push_back(agentLabel(mProgram, writer->actorClass, writer->actor));
        arguments.push_back(mProgram.origins[writer->origin].label);
    }
    const Origin& origin = mProgram.origins[firing.origin];
    fail(Problem::UpdatesClash, std::move(arguments), origin.position, origin.id);
}

} // namespace mimica
