#include "interpreter/resolve/arbiter.h"

#include "interpreter/evaluate/evaluator.h"
#include "interpreter/resolve/firing_record.h"

#include <algorithm>

namespace mimica {

namespace {

bool isEvent(const Effect& effect) {
    return effect.kind == Effect::Kind::End ||
           (effect.kind == Effect::Kind::Command && effect.command != Command::Become &&
            effect.command != Command::SkipPath);
}

} // namespace

Arbiter::Arbiter(const Program& program, const State& state, Mode mode)
    : mProgram(program), mState(state), mMode(mode), mUpdates(program, state), mSolids(program, state, mUpdates) {}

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
        if (isEvent(effect)) {
            mEvents.push_back(effect);
        }
    }
    return decision;
}

void Arbiter::close(PopulationChanges& populationChanges, Events& events) const {
    for (const Effect& effect : mEvents) {
        events.note(effect, mState);
    }
    mUpdates.close(populationChanges);
}

void Arbiter::applyTo(State& state, const Chance& chance, std::uint64_t completed, PopulationChanges& populationChanges,
                      Events& events, Relocations* relocations) {
    close(populationChanges, events);
    populationChanges.close();
    write(state, completed);
    populationChanges.applyTo(state, chance, completed, relocations);
    events.changeCells(state);
}

void Arbiter::write(State& state, std::uint64_t completed) {
    mUpdates.write(state, completed);
    mUpdates.clear();
    mSolids.clear();
    mEvents.clear();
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
    return rival != nullptr ? Decision{Verdict::Clashed, rival} : placeMoves(firing);
}

const Firing* Arbiter::stage(const Firing& firing, const Effect& effect) {
    if (isEvent(effect)) {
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
    if (effect.kind == Effect::Kind::Command && effect.command == Command::SkipPath) {
        mUpdates.change(entry).skipsPath = true;
        return nullptr;
    }
    if (effect.kind == Effect::Kind::Command) {
        // The body of the new class must fit among the solids, so a change of class counts as a move.
        static_cast<void>(moveOf(firing, entry));
        UpdateSet::Entry& changed = mUpdates.change(entry);
        const Firing* earlier = std::exchange(changed.transformer, &firing);
        const bool differs = std::exchange(changed.becomes, effect.classIndex) != effect.classIndex;
        return earlier != nullptr && (differs || earlier->actor != firing.actor) ? earlier : nullptr;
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
        if (!std::isfinite(added.x) || !std::isfinite(added.y)) {
            refuseFiring(mProgram, mState, firing, Problem::NotANumber, "AddRule");
        }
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
    mMoves.push_back({{entry}});
    if (mSolids.isSolid(entry) && !isNewborn(mUpdates.entry(entry).agent)) {
        mMoves.back().from = mUpdates.destination(entry);
    }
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
    write.added = UpdateSet::sum(mUpdates.entry(entry), slot, write.added, amount);
    write.adder = &firing;
}

bool Arbiter::isKeptApart(const Firing& firing, const Move& move) const {
    return mMode != Mode::InitialState && mSolids.isSolid(move.entry) && mUpdates.entry(move.entry).remover != &firing;
}

bool Arbiter::slide(const Firing& firing) {
    bool someoneStopped = false;
    bool someoneMoved = false;
    for (Move& move : mMoves) {
        if (move.added == Point{}) {
            continue;
        }
        const bool keptApart = isKeptApart(firing, move);
        const Point made = keptApart ? mSolids.untilContact(move, move.added, firing) : move.added;
        add(firing, move.entry, slot::posX, made.x);
        add(firing, move.entry, slot::posY, made.y);
        if (mMode != Mode::InitialState && mSolids.isSolid(move.entry) && made != Point{}) {
            mSolids.claim(move.entry);
            someoneMoved = someoneMoved || keptApart;
        }
        move.added = move.added - made;
        someoneStopped = someoneStopped || move.added != Point{};
    }
    return someoneStopped && someoneMoved;
}

Arbiter::Decision Arbiter::placeMoves(const Firing& firing) {
    for (const Move& move : mMoves) {
        if (mMode != Mode::InitialState && mSolids.isSolid(move.entry)) {
            mSolids.claim(move.entry);
        }
    }
    // Solids that slide together make room for one another, at worst one of them in each pass.
    bool mayGoFurther = true;
    for (std::size_t pass = 0; mayGoFurther && pass < mMoves.size(); ++pass) {
        mayGoFurther = slide(firing);
    }
    const bool edgesBlock = mMode != Mode::InitialState && mState.space.edges == Edges::Block;
    for (const Move& move : mMoves) {
        if (edgesBlock && !mProgram.classes[mUpdates.entry(move.entry).classAfter()].lifetime.leavesAtEdge &&
            !mState.space.bounds().contains(mUpdates.destination(move.entry))) {
            return {Verdict::HitEdge};
        }
        if (const auto other = isKeptApart(firing, move) ? mSolids.obstacleOf(move, firing) : std::nullopt) {
            return {Verdict::HitSolid, nullptr, isNewborn(*other) ? 0 : mState.id(*other)};
        }
    }
    return {};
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
