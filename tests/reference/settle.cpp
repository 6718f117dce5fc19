#include "tests/reference/settle.h"

#include "asmobj/support/decimals.h"
#include "tests/reference/ground.h"

#include <algorithm>
#include <functional>

namespace mimica::reference {
namespace {

/// Stopping at contact causes rounding errors, so an overlap smaller than this is ignored.
constexpr double contactTolerance = 1e-7;

bool isWithin(const Box& box, Point p) {
    return p.x > box.low.x + contactTolerance && p.x < box.high.x - contactTolerance &&
           p.y > box.low.y + contactTolerance && p.y < box.high.y - contactTolerance;
}

/// How much of a move can be made before entering a box.
double shareOutside(const Box& box, Point from, Point move) {
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
        if (move.*axis != 0) {
            const auto [first, last] =
                std::minmax({(box.low.*axis - from.*axis) / move.*axis, (box.high.*axis - from.*axis) / move.*axis});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last - contactTolerance / std::abs(move.*axis));
        } else if (from.*axis <= box.low.*axis + contactTolerance || from.*axis >= box.high.*axis - contactTolerance) {
            return 1;
        }
    }
    return enters < leaves ? enters : 1;
}

/// What is to happen to an agent, a newborn or the world.
struct Change {
    /// The agent before the step. A newborn has its defaults.
    Agent old;
    std::uint32_t type = 0;
    /// For each slot, the value set and the agent that set it, and the sum of the additions.
    std::map<std::uint32_t, std::pair<Value, AgentNumber>> sets;
    std::map<std::uint32_t, double> sums;
    /// The last firing to create, move, remove or change the class of the agent.
    const Firing* creator = nullptr;
    bool inherits = false;
    const Firing* mover = nullptr;
    const Firing* remover = nullptr;
    const Firing* transformer = nullptr;
    bool isWorld = false;
    bool skipsPath = false;

    [[nodiscard]] double sum(std::uint32_t slot, double value, double amount) const {
        return isWorld || slot > slot::rotation ? decimalSum(value, amount) : value + amount;
    }

    [[nodiscard]] Value valueOf(std::uint32_t slot) const {
        const Value& value = sets.contains(slot) ? sets.at(slot).first : old.values[slot];
        return sums.contains(slot) ? asType(sum(slot, numberIn(value), sums.at(slot)), typeOf(value)) : value;
    }

    [[nodiscard]] Point destination() const { return {numberIn(valueOf(slot::posX)), numberIn(valueOf(slot::posY))}; }
};

using Changes = std::map<AgentNumber, Change>;

/// One firing, tried on a copy of the changes so far.
class Offer {
public:
    Offer(const World& world, const Changes& taken, const Firing& firing, Mode mode, AgentNumber newbornBase)
        : changes(taken), mWorld(world), mTaken(taken), mFiring(firing), mMode(mode), mNewbornBase(newbornBase) {}

    Changes changes;

    /// Decides about the firing, and returns the member of Verdicts that counts its verdict.
    std::size_t Verdicts::* decide() {
        std::ranges::for_each(mFiring.effects, [this](const ProposedEffect& effect) { stage(effect); });
        for (const auto& [who, slots] : mNamed) {
            if (const std::uint32_t still = 1 - *slots.begin(); slots.size() == 1) {
                set(who, still, changes[who].old.values[still]);
            }
        }
        if (mClashes) {
            return &Verdicts::clashed;
        }
        for (std::size_t pass = 0; pass < mMoves.size() && slideAll(); ++pass) {
        }
        for (const auto& [who, rest] : mMoves) {
            const Point at = changes[who].destination();
            if (mMode != Mode::InitialState && mWorld.scene().edges == Edges::Block && !mWorld.isInside(at) &&
                !mWorld.program->classes[changes[who].type].lifetime.leavesAtEdge) {
                return &Verdicts::hitEdge;
            }
            if (std::ranges::any_of(obstacles(who, 0), [at](const Box& box) { return isWithin(box, at); })) {
                return &Verdicts::hitSolid;
            }
        }
        return &Verdicts::taken;
    }

private:
    Point& move(AgentNumber who) {
        changes[who].mover = &mFiring;
        const auto found = std::ranges::find(mMoves, who, &std::pair<AgentNumber, Point>::first);
        return found != mMoves.end() ? found->second : mMoves.emplace_back(who, Point()).second;
    }

    void set(AgentNumber who, std::uint32_t slot, Value value) {
        Change& change = changes[who];
        if (typeOf(change.old.values[slot]) == ValueType::Real) {
            value = who != 0 && slot == slot::rotation ? inFullTurn(numberIn(value)) : numberIn(value) + 0.0;
        }
        const auto& [first, setter] = change.sets.try_emplace(slot, value, mFiring.actor).first->second;
        if (first != value && mMode != Mode::Dropping) {
            throw Error();
        }
        mClashes = mClashes || first != value || (who != 0 && setter != mFiring.actor);
    }

    [[nodiscard]] Agent newborn(const Rule& creation) const {
        if (!creation.inherited) {
            return mWorld.newAgent(creation.classIndex);
        }
        const Agent& parent = mWorld.agents.at(mFiring.actor);
        Agent child = mWorld.newAgent(parent.type);
        for (std::uint32_t slot = slot::firstOwn; slot < child.values.size(); ++slot) {
            if (mWorld.program->classes[parent.type].attributes[slot].name[0] != '#') {
                child.values[slot] = parent.values[slot];
            }
        }
        return child;
    }

    void stage(const ProposedEffect& effect) {
        const Rule& rule = *effect.rule;
        if (rule.kind == Rule::Kind::End || (rule.kind == Rule::Kind::Command && rule.expressions[0].name != "Become" &&
                                             rule.expressions[0].name != "SkipPath")) {
            return;
        }
        const AgentNumber who = effect.who < 0 ? mNewbornBase + effect.who : effect.who;
        if (!changes.contains(who)) {
            const Agent old = who > 0 ? mWorld.agents.at(who) : who < 0 ? newborn(rule) : Agent{0, mWorld.variables};
            changes[who] = {.old = old, .type = old.type, .isWorld = who == 0};
        }
        Change& change = changes[who];
        const auto isAnothers = [this](const Firing* earlier) {
            return earlier != nullptr && earlier->actor != mFiring.actor;
        };
        if (rule.kind == Rule::Kind::Create) {
            change.creator = &mFiring;
            change.inherits = rule.inherited;
            move(who);
        } else if (rule.kind == Rule::Kind::Remove) {
            mClashes = isAnothers(std::exchange(change.remover, &mFiring)) || mClashes;
        } else if (rule.kind == Rule::Kind::Command && rule.expressions[0].name == "SkipPath") {
            change.skipsPath = true;
        } else if (rule.kind == Rule::Kind::Command) {
            const std::uint32_t type = mWorld.program->classes.find(std::get<std::string>(effect.values[1])).value();
            mClashes =
                mClashes || isAnothers(change.transformer) || (change.transformer != nullptr && change.type != type);
            change.transformer = &mFiring;
            change.type = type;
            move(who);
        } else {
            write(who, rule.expressions[0].meaning.index, effect);
        }
    }

    void write(AgentNumber who, std::uint32_t slot, const ProposedEffect& effect) {
        const bool moves = who != 0 && slot <= slot::posY;
        if (effect.rule->kind == Rule::Kind::Update) {
            set(who, slot, effect.values[0]);
            if (moves) {
                move(who);
                mNamed[who].insert(slot);
            }
        } else if (moves) {
            (slot == slot::posX ? move(who).x : move(who).y) += numberIn(effect.values[0]);
        } else {
            changes[who].sums[slot] = changes[who].sum(slot, changes[who].sums[slot], numberIn(effect.values[0]));
        }
    }

    /// Whether `who`, had it stood at a place as the step began, would have overlapped `other`.
    [[nodiscard]] bool overlapped(AgentNumber who, Point at, AgentNumber other) const {
        if (who < 0 || other < 0) {
            return false;
        }
        const Body& one = mWorld.bodyOf(mWorld.agents.at(who).type);
        const Body& two = mWorld.bodyOf(mWorld.agents.at(other).type);
        return one.solid && two.solid &&
               isWithin(Box::around({}, one.size + two.size), mWorld.way(at, mWorld.agents.at(other).position()));
    }

    /// The boxes that a mover's centre must stay out of. They include at least all within `reach` of its destination.
    [[nodiscard]] std::vector<Box> obstacles(AgentNumber who, double reach) const {
        const Change& mover = changes.at(who);
        std::vector<Box> boxes;
        if (mMode == Mode::InitialState || !mWorld.bodyOf(mover.type).solid || mover.remover == &mFiring) {
            return boxes;
        }
        const auto add = [&](AgentNumber other, std::uint32_t type, Point at) {
            const Point size = mWorld.bodyOf(mover.type).size + mWorld.bodyOf(type).size;
            if (other != who && mWorld.bodyOf(type).solid && !overlapped(who, mover.old.position(), other)) {
                for (const Point image : mWorld.images(at, mover.destination(), reach + std::max(size.x, size.y))) {
                    boxes.push_back(Box::around(image, size));
                }
            }
        };
        const Point from = mTaken.contains(who) ? mTaken.at(who).destination() : mover.old.position();
        for (const auto& [other, agent] : mWorld.agents) {
            const auto change = changes.find(other);
            const bool leaves =
                change != changes.end() && (change->second.mover != nullptr || change->second.remover != nullptr);
            // A place that was cleared for the mover, by this firing or an earlier one, is no obstacle to it.
            if (!leaves || !(change->second.mover == &mFiring || change->second.remover == &mFiring ||
                             overlapped(who, from, other))) {
                add(other, agent.type, agent.position());
            }
        }
        for (const auto& [other, change] : changes) {
            if (change.mover != nullptr && change.remover != &mFiring) {
                add(other, change.type, change.destination());
            }
        }
        return boxes;
    }

    /// Applies as much of each addition to a position as solids allow. Returns whether an agent that was stopped may
    /// get further in another pass.
    bool slideAll() {
        bool anyMoved = false;
        bool anyStopped = false;
        for (auto& [who, rest] : mMoves) {
            if (rest == Point()) {
                continue;
            }
            Change& change = changes[who];
            Point made = rest;
            if (mMode != Mode::InitialState && mWorld.bodyOf(change.type).solid && change.remover != &mFiring) {
                double share = 1;
                for (const Box& box : obstacles(who, std::abs(rest.x) + std::abs(rest.y))) {
                    share = std::min(share, shareOutside(box, change.destination(), rest));
                }
                const auto snapped = [](double pixels) {
                    return std::abs(quantised(pixels) - pixels) < contactTolerance / 2 ? quantised(pixels) : pixels;
                };
                made = {snapped(rest.x * share), snapped(rest.y * share)};
                anyMoved = anyMoved || made != Point();
            }
            change.sums[slot::posX] += made.x;
            change.sums[slot::posY] += made.y;
            rest = rest - made;
            anyStopped = anyStopped || rest != Point();
        }
        return anyMoved && anyStopped;
    }

    const World& mWorld;
    const Changes& mTaken;
    const Firing& mFiring;
    Mode mMode;
    AgentNumber mNewbornBase;
    bool mClashes = false;
    /// The agents that the firing moves, in order, each with the part of its addition that is not applied yet.
    std::vector<std::pair<AgentNumber, Point>> mMoves;
    /// For each agent, the coordinates that the firing sets.
    std::map<AgentNumber, std::set<std::uint32_t>> mNamed;
};

Agent changed(const World& world, const Change& change, std::uint64_t completed) {
    Agent agent = change.old;
    for (std::uint32_t slot = 0; slot < agent.values.size(); ++slot) {
        agent.values[slot] = change.valueOf(slot);
    }
    agent.values[slot::rotation] = inFullTurn(agent.rotation());
    if (change.mover != nullptr) {
        const Point position = world.wrapped(agent.position());
        agent.values[slot::posX] = position.x;
        agent.values[slot::posY] = position.y;
    }
    if (change.transformer != nullptr) {
        std::vector<Value> values = world.newAgent(change.type).values;
        for (std::uint32_t now = 0; now < values.size(); ++now) {
            const auto& classes = world.program->classes;
            const auto was = findVariable(classes[agent.type].attributes, classes[change.type].attributes[now].name);
            if (was && now != slot::image && typeOf(agent.values[*was]) == typeOf(values[now])) {
                values[now] = agent.values[*was];
            }
        }
        agent.values = values;
        agent.type = change.type;
        agent.born = completed;
    }
    return agent;
}

/// Gives an agent that is new to its class the starting values that it does not have from elsewhere.
void startAfresh(World& world, AgentNumber who, const Change& change) {
    const ClassInfo& type = world.program->classes[change.type];
    std::set<std::uint32_t> given;
    for (std::uint32_t slot = 0; slot < type.attributes.size(); ++slot) {
        const auto was = findVariable(world.program->classes[change.old.type].attributes, type.attributes[slot].name);
        const bool isKept =
            change.creator == nullptr
                ? was && typeOf(change.old.values[*was]) == typeOf(type.attributes[slot].initial)
                : change.sets.contains(slot) || (change.inherits && type.attributes[slot].name[0] != '#');
        if (isKept || !type.starts.contains(slot)) {
            given.insert(slot);
        } else {
            world.agents.at(who).values[slot] = type.attributes[slot].initial;
        }
    }
    giveStarts(world, who, given);
    for (const auto& [slot, amount] : change.sums) {
        if (change.creator != nullptr && !given.contains(slot)) {
            Value& value = world.agents.at(who).values[slot];
            value = asType(decimalSum(numberIn(value), amount), typeOf(value));
        }
    }
}

void apply(World& world, const Changes& changes, std::uint64_t completed) {
    std::map<std::pair<AgentNumber, AgentNumber>, Agent> newborns;
    std::vector<AgentNumber> transformed;
    for (const auto& [who, change] : changes) {
        if (who == 0) {
            for (std::uint32_t slot = 0; slot < world.variables.size(); ++slot) {
                world.variables[slot] = change.valueOf(slot);
            }
            continue;
        }
        Agent agent = changed(world, change, completed);
        const bool edgeRemoves =
            world.scene().edges == Edges::Remove ||
            (world.scene().edges == Edges::Wrap && world.program->classes[agent.type].lifetime.leavesAtEdge);
        if (change.remover != nullptr || (edgeRemoves && !world.isInside(change.destination()))) {
            world.agents.erase(who);
        } else if (who < 0) {
            newborns[{change.creator->actor, -who}] = {agent.type, agent.values, completed, agent.position(),
                                                       agent.rotation()};
        } else {
            if (change.mover != nullptr && agent.movedIn != completed) {
                agent.cameFrom = change.old.position();
                agent.movedIn = completed;
            }
            if (change.mover != nullptr && change.skipsPath) {
                agent.cameFrom = agent.position();
            }
            world.agents[who] = agent;
            if (change.transformer != nullptr) {
                transformed.push_back(who);
            }
        }
    }
    std::ranges::for_each(transformed, [&](AgentNumber who) { startAfresh(world, who, changes.at(who)); });
    for (const auto& [order, newborn] : newborns) {
        world.agents[world.nextId] = newborn;
        startAfresh(world, world.nextId++, changes.at(-order.second));
    }
}

} // namespace

void settle(World& world, const std::vector<Firing>& firings, Mode mode, std::uint64_t completed,
            std::vector<Signal>& signals, Verdicts& verdicts) {
    Changes changes;
    AgentNumber newbornBase = 0;
    const std::size_t known = signals.size();
    for (const Firing& firing : firings) {
        Offer offer(world, changes, firing, mode, newbornBase);
        newbornBase -= std::ssize(firing.effects);
        const auto verdict = offer.decide();
        ++(verdicts.*verdict);
        if (verdict != &Verdicts::taken) {
            continue;
        }
        changes = std::move(offer.changes);
        for (const ProposedEffect& effect : firing.effects) {
            if (effect.rule->kind == Rule::Kind::End || effect.rule->kind == Rule::Kind::Command) {
                signals.push_back({effect, effect.who > 0 ? world.agents.at(effect.who).position() : Point()});
            }
        }
    }
    apply(world, changes, completed);
    changeCells(world, std::span(signals).subspan(known));
}

} // namespace mimica::reference
