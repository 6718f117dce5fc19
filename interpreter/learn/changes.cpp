#include "interpreter/learn/changes.h"

#include "asmobj/visual/clauses/kinds.h"

#include <algorithm>

namespace mimica {
namespace {

using Aspect = StepChange::Aspect;

std::string angleText(double degrees) {
    return std::to_string(std::lround(degrees * 8) % (360L * 8));
}

/// Whether it could ever show which way a character of this class faces.
bool hasTellingFacing(const Program& program, std::uint32_t table) {
    for (const auto& entry : program.environment.legend) {
        for (const Placement<std::string>& one : entry.placements) {
            if (one.type == program.classes[table].name && one.rotation != 0) {
                return true;
            }
        }
    }
    return program.code[table].hasRules();
}

class ChangeFinder {
public:
    ChangeFinder(const Program& program, const Occasion& before, const State& after)
        : mProgram(program), mBefore(before.state), mAfter(after), mActor(before.actor),
          mOrigin(mBefore.position(mBefore.find(mActor).value_or(AgentRef{}))) {}

    StepChanges find() {
        if (mAfter.sceneStart != mBefore.sceneStart) {
            add(Aspect::Story, 0, mOrigin, "scene " + mProgram.environment.scenes.at(mAfter.scene).name);
            return std::move(mChanges);
        }
        compareCharacters();
        compareWorld();
        std::ranges::sort(mChanges);
        return std::move(mChanges);
    }

private:
    void add(Aspect aspect, std::uint32_t subject, Point place, std::string result = {}) {
        const Point offset = mBefore.space.offset(mOrigin, place);
        StepChange change{aspect, subject, std::llround(offset.x * 8), std::llround(offset.y * 8), std::move(result)};
        if (aspect == Aspect::Leaves || aspect == Aspect::Arrives) {
            StepChange reverse = change;
            reverse.aspect = aspect == Aspect::Leaves ? Aspect::Arrives : Aspect::Leaves;
            if (const auto found = std::ranges::find(mChanges, reverse); found != mChanges.end()) {
                mChanges.erase(found);
                return;
            }
        }
        mChanges.push_back(std::move(change));
    }

    [[nodiscard]] std::uint32_t classOf(AgentRef agent) const { return numberOf(mProgram.classes[agent.table].id); }

    [[nodiscard]] std::string textOf(double value, const Variable& variable) const {
        return toText(mAfter.texts->decode(value, typeOf(variable.initial)));
    }

    void compareCharacters() {
        const std::vector<AgentRef> earlier = mBefore.agentsById();
        const std::vector<AgentRef> later = mAfter.agentsById();
        auto now = later.begin();
        for (const AgentRef was : earlier) {
            if (now != later.end() && mAfter.id(*now) == mBefore.id(was)) {
                compare(was, *now++);
            } else {
                add(mBefore.id(was) == mActor ? Aspect::ActorGoes : Aspect::Leaves, classOf(was),
                    mBefore.position(was));
            }
        }
        for (; now != later.end(); ++now) {
            const Point place = mAfter.position(*now);
            add(Aspect::Arrives, classOf(*now), place);
            if (hasTellingFacing(mProgram, now->table)) {
                add(Aspect::Turns, classOf(*now), place, angleText(mAfter.value(*now, slot::rotation)));
            }
            if (const double image = mAfter.value(*now, slot::image); image != 0) {
                add(Aspect::Looks, slot::image, place, mAfter.texts->text(image));
            }
        }
    }

    void compare(AgentRef was, AgentRef now) {
        const Point from = mBefore.position(was);
        const Point to = mAfter.position(now);
        const bool isActor = mBefore.id(was) == mActor;
        if (isActor && was.table != now.table) {
            add(Aspect::ActorBecomes, classOf(now), from);
        }
        if (isActor && from != to) {
            add(Aspect::ActorMoves, 0, to);
        }
        if (!isActor && (from != to || was.table != now.table)) {
            add(Aspect::Leaves, classOf(was), from);
            add(Aspect::Arrives, classOf(now), to);
        }
        if (const double rotation = mAfter.value(now, slot::rotation); rotation != mBefore.value(was, slot::rotation)) {
            add(isActor ? Aspect::ActorTurns : Aspect::Turns, classOf(now), isActor ? from : to, angleText(rotation));
        }
        if (was.table == now.table) {
            compareAttributes(was, now);
        }
        if (const auto speech = mAfter.speech.find(mAfter.id(now)); speech != mAfter.speech.end()) {
            add(Aspect::Speech, classOf(was), from, speech->second.text);
        }
    }

    void compareAttributes(AgentRef was, AgentRef now) {
        const ClassInfo& type = mProgram.classes[now.table];
        for (std::uint32_t index = slot::image; index < type.attributes.size(); ++index) {
            if (const double value = mAfter.value(now, index); value != mBefore.value(was, index)) {
                const Variable& attribute = type.attributes[index];
                const std::string text = textOf(value, attribute);
                if (index == slot::image) {
                    add(Aspect::Looks, slot::image, mBefore.position(was), text);
                } else if (index == type.looks.size || index == type.looks.opacity || index == type.looks.hidden) {
                    add(Aspect::Looks, 0, mBefore.position(was), attribute.name + " " + text);
                } else if (attribute.isHereditary() && !attribute.holdsCharacter) {
                    add(Aspect::Attribute, numberOf(attribute.id), mBefore.position(was), text);
                }
            }
        }
    }

    void compareWorld() {
        const Environment& environment = mProgram.environment;
        for (std::size_t index = 0; index < environment.variables.size(); ++index) {
            const Variable& variable = environment.variables[index];
            if (variable.isInput() && variable.isHereditary() &&
                mAfter.worldValues[index] != mBefore.worldValues[index]) {
                add(Aspect::WorldValue, numberOf(variable.id), mOrigin, textOf(mAfter.worldValues[index], variable));
            }
        }
        for (const std::uint32_t sound : mAfter.sounds) {
            add(Aspect::Sound, numberOf(environment.sounds[sound].id), mOrigin);
        }
        for (const Message& message : mAfter.messages) {
            add(Aspect::Message, 0, mOrigin, message.text);
        }
        if (mAfter.outcome != Outcome::Running) {
            add(Aspect::Story, 0, mOrigin, std::string(outcomeNames[mAfter.outcome]));
        }
    }

    const Program& mProgram;
    const State& mBefore;
    const State& mAfter;
    AgentId mActor;
    Point mOrigin;
    StepChanges mChanges;
};

/// A change of a number is taken for an addition, which also makes sense from other values.
Clause changeOfValue(const Setting<Id>& was, const Setting<Id>& now) {
    Clause change = Clause::of(kinds::change()).set("variable", now.attribute).set("value", now.value);
    const std::optional<Value> from = parseValue(was.value, ValueType::Real);
    const std::optional<Value> to = parseValue(now.value, ValueType::Real);
    if (from && to) {
        const double by = std::get<double>(*to) - std::get<double>(*from);
        change.set("how", std::string(by < 0 ? "subtract" : "add")).set("value", toText(std::abs(by)));
    }
    return change;
}

std::vector<Clause> actionsOn(const Placement<Id>& was, const Placement<Id>& now, const Space& space) {
    std::vector<Clause> actions;
    if (now.position != was.position) {
        actions.push_back(Clause::of(kinds::move()).setOffset(space.offset(was.position, now.position)));
    }
    if (now.rotation != was.rotation) {
        actions.push_back(Clause::of(kinds::turn()).set("angle", now.rotation));
    }
    if (now.type != was.type) {
        actions.push_back(Clause::of(kinds::become()).set("class", now.type));
        return actions;
    }
    if (now.picture != was.picture) {
        actions.push_back(Clause::of(kinds::show()).set("picture", now.picture));
    }
    for (std::size_t index = 0; index < now.settings.size(); ++index) {
        if (now.settings[index] != was.settings[index]) {
            actions.push_back(changeOfValue(was.settings[index], now.settings[index]));
        }
    }
    return actions;
}

} // namespace

Example::Detail StepChange::detail() const {
    return aspect < Aspect::Looks        ? Example::Detail::Places
           : aspect == Aspect::Looks     ? Example::Detail::Looks
           : aspect == Aspect::Attribute ? Example::Detail::Values
                                         : Example::Detail::Everything;
}

StepChanges changesBetween(const Program& program, const Occasion& before, const State& after) {
    return ChangeFinder(program, before, after).find();
}

bool satisfies(const StepChanges& made, const Example& example, const StepChanges& shown) {
    const auto isPinned = [&](const StepChange& change) { return change.detail() <= example.detail; };
    return std::ranges::includes(made, shown) &&
           (example.kind == Example::Kind::Demonstration ||
            std::ranges::count_if(made, isPinned) == std::ranges::count_if(shown, isPinned));
}

Branch actionsBetween(const Program& program, const Occasion& before, const State& after) {
    const Space& space = after.space;
    const Point origin = before.state.position(before.state.find(before.actor).value_or(AgentRef{}));
    std::uint32_t nextId = 1;
    Branch branch{.id = Id{nextId++}};
    const auto append = [&](std::vector<Clause>& clauses, Clause clause) {
        clause.id = Id{nextId++};
        return clauses.emplace_back(std::move(clause)).id;
    };
    for (const AgentRef agent : before.state.agentsById()) {
        const Placement<Id> was = placementOf(program, before.state, agent);
        const std::optional<AgentRef> now = after.find(before.state.id(agent));
        std::vector<Clause> actions =
            now ? actionsOn(was, placementOf(program, after, *now), space) : std::vector{Clause::of(kinds::remove())};
        Id who = Id::None;
        if (!actions.empty() && before.state.id(agent) != before.actor) {
            Clause area = Clause::of(kinds::area()).set("class", was.type).set("width", space.grid);
            who =
                append(branch.conditions, area.set("height", space.grid).setOffset(space.offset(origin, was.position)));
        }
        for (Clause& action : actions) {
            append(branch.actions, action.set("who", who));
        }
    }
    for (const AgentRef agent : after.agentsById()) {
        if (!before.state.find(after.id(agent))) {
            const Placement<Id> born = placementOf(program, after, agent);
            Clause create = Clause::of(kinds::create()).set("class", born.type).set("picture", born.picture);
            append(branch.actions, create.set("angle", born.rotation).setOffset(space.offset(origin, born.position)));
        }
    }
    return branch;
}

} // namespace mimica
