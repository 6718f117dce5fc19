#include "interpreter/start.h"

#include "interpreter/evaluate/fills.h"
#include "interpreter/evaluate/proposer.h"
#include "interpreter/evaluate/starting_values.h"
#include "interpreter/evaluate/world_values.h"
#include "interpreter/resolve/arbiter.h"
#include "interpreter/resolve/lifetimes.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

/// Adds characters to a state. It buffers them and appends many at a time, so finish() must be called at the end.
class Placer {
public:
    Placer(const Program& program, State& state, const Chance& chance)
        : mProgram(program), mState(state), mChance(chance), mWaiting(state.tables.size()) {}

    void place(const Placement<std::string>& placement, Point position) {
        if (placement.type != mProgram.classes[mTable].name) {
            mTable = mProgram.classes.find(placement.type).value_or(0);
        }
        const std::vector<Variable>& attributes = mProgram.classes[mTable].attributes;
        const std::vector<double>& defaults = mProgram.code[mTable].blanks;
        Waiting& waiting = mWaiting[mTable];
        waiting.ids.push_back(mState.nextId++);
        double* values = &*waiting.values.insert(waiting.values.end(), defaults.begin(), defaults.end());
        values[slot::posX] = position.x;
        values[slot::posY] = position.y;
        values[slot::rotation] = normalAngle(placement.rotation);
        values[slot::image] = placement.picture.empty() ? 0 : mState.texts->intern(placement.picture);
        for (const auto& setting : placement.settings) {
            if (const auto slot = findVariable(attributes, setting.attribute)) {
                const Value& initial = attributes[*slot].initial;
                values[*slot] = mState.texts->encode(parseValue(setting.value, typeOf(initial)).value_or(initial));
            }
        }
        if (constexpr std::size_t mostWaiting = 1024; waiting.ids.size() == mostWaiting) {
            flush(mTable);
        }
    }

    void finish() {
        for (std::uint32_t table = 0; table < mWaiting.size(); ++table) {
            flush(table);
        }
    }

private:
    struct Waiting {
        std::vector<AgentId> ids;
        /// The attribute values, one character after another.
        std::vector<double> values;
    };

    void flush(std::uint32_t table) {
        Waiting& waiting = mWaiting[table];
        const std::size_t slots = mProgram.code[table].defaults.size();
        const AgentRef first{table, mState.tables[table].size()};
        mState.tables[table].appendAll(waiting.ids, mState.step, [&](std::uint32_t slot, std::span<double> column) {
            for (std::size_t row = 0; row < column.size(); ++row) {
                column[row] = waiting.values[row * slots + slot];
            }
        });
        giveStartingValues(mProgram, mState, mChance, first);
        waiting.ids.clear();
        waiting.values.clear();
    }

    const Program& mProgram;
    State& mState;
    const Chance& mChance;
    std::vector<Waiting> mWaiting;
    /// The table of the previous character. The next is likely to use the same one, which saves a look-up.
    std::uint32_t mTable = 0;
};

template <typename Part>
bool isSame(const Part& one, const Part& other) {
    return one.id == other.id && (one.id != Id::None || one.name == other.name);
}

template <typename Part, typename Test>
std::optional<std::uint32_t> indexWhere(const std::vector<Part>& parts, const Test& test) {
    const auto found = std::ranges::find_if(parts, test);
    return found == parts.end() ? std::nullopt : std::optional(static_cast<std::uint32_t>(found - parts.begin()));
}

/// Pairs of old and new slot, for the variables that have kept their identity and type.
std::vector<std::pair<std::uint32_t, std::uint32_t>> matchSlots(const std::vector<Variable>& from,
                                                                const std::vector<Variable>& to) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (std::uint32_t was = 0; was < from.size(); ++was) {
        for (std::uint32_t now = 0; now < to.size(); ++now) {
            if (isSame(from[was], to[now]) && typeOf(from[was].initial) == typeOf(to[now].initial)) {
                pairs.emplace_back(was, now);
            }
        }
    }
    return pairs;
}

/// The name that a picture goes by after an edit.
std::string renamed(const std::string& name, const Environment& from, const Environment& to) {
    const auto was = std::ranges::find(from.pictures, name, &Picture::name);
    if (was != from.pictures.end()) {
        const auto now = std::ranges::find_if(to.pictures, [&](const Picture& each) { return isSame(*was, each); });
        if (now != to.pictures.end()) {
            return now->name;
        }
    }
    return name;
}

/// Builds the starting state of a scene. `earlier` is the state of the run so far, or null for a new run.
State enter(const Program& program, const Chance& chance, std::size_t scene, const State* earlier,
            std::span<const Adjustment> settings, std::span<const Traveller> travellers = {}) {
    const Environment& environment = program.environment;
    if (scene >= std::max<std::size_t>(environment.scenes.size(), 1)) {
        fail(Problem::UnknownScene, {std::to_string(scene + 1)});
    }
    const NamedScene open{.edges = Edges::Open};
    const NamedScene& setting = environment.scenes.empty() ? open : environment.scenes[scene];
    State state = emptyState(program, {1.0 * environment.grid, setting.columns, setting.rows, setting.edges});
    state.scene = scene;
    if (earlier != nullptr) {
        state.step = state.sceneStart = earlier->step;
        state.nextId = earlier->nextId;
        state.texts = earlier->texts;
        state.worldValues = earlier->worldValues;
        state.sounds = earlier->sounds;
        state.earlier = earlier->earlier;
        state.pointer = {earlier->pointer.place, earlier->pointer.isDown};
        state.questions = earlier->questions;
        state.ending = earlier->ending;
        state.volume = earlier->volume;
        state.stopsSounds = earlier->stopsSounds;
    }
    state.music = indexWhere(environment.sounds, [&](const Sound& sound) { return sound.name == setting.music; });
    WorldValues(program, state).adjust(settings);
    startCells(program, state, chance);
    // While the scene is only partly set up, a formula may have no value yet. Values from this stage must not be kept
    // for Earlier either.
    const auto past = state.earlier;
    const auto workOutSoFar = [&] {
        state.earlier = past;
        WorldValues(program, state, WorldValues::OnNoValue::KeepOldValue).workOutAll();
    };
    if (program.hasStartFormulas) {
        workOutSoFar();
    }
    Placer placer(program, state, chance);
    for (const auto& placement : *setting.placements) {
        placer.place(placement, placement.position);
    }
    if (const auto level = program.levels.find(scene); level != program.levels.end()) {
        level->second.forEachCharacter(
            environment.legend, environment.grid,
            [&](const auto& placement, Point position) { placer.place(placement, position); });
    }
    placer.finish();
    for (std::size_t index = 0; index < setting.fills.size(); ++index) {
        workOutSoFar();
        Placement<std::string> placement{.type = setting.fills[index].type};
        for (const FillPlacement& fillPlacement : placementsOfFill(program, state, chance, index)) {
            placement.rotation = fillPlacement.rotation;
            placer.place(placement, fillPlacement.position);
        }
        placer.finish();
    }
    beginLifetimes(program, state, earlier);
    if (earlier != nullptr) {
        bringTravellers(state, *earlier, travellers);
    }
    workOutSoFar();

    const Input noInput;
    Proposals proposals;
    Proposer(program, state, noInput, chance, proposals).runAs(GlobalActor::InitialState, program.initialState);
    Arbiter arbiter(program, state, Arbiter::Mode::InitialState);
    for (const Firing& firing : proposals.firings) {
        arbiter.offer(firing, proposals.effectsOf(firing));
    }
    Events events;
    PopulationChanges populationChanges(program, state);
    arbiter.applyTo(state, chance, state.step, populationChanges, events);
    events.applyTo(program, state, state.step);
    state.earlier = past;
    if (earlier != nullptr) {
        // The initial-state rule may have reset the world variables, which must carry on from the previous scene.
        state.worldValues = earlier->worldValues;
    }
    WorldValues(program, state).workOutAll();
    return state;
}

void carryEvents(const Program& from, const State& state, const Program& to, State& next) {
    next.speech = state.speech;
    next.pointer = state.pointer;
    next.ending = state.ending;
    next.volume = state.volume;
    if (state.music) {
        next.music = indexWhere(to.environment.sounds,
                                [&](const Sound& one) { return isSame(one, from.environment.sounds[*state.music]); });
    }
    for (const OpenQuestion& question : state.questions) {
        const Variable& asked = from.environment.variables[question.variable];
        if (const auto now = indexWhere(to.environment.variables,
                                        [&](const Variable& one) { return isSame(one, asked) && one.isInput(); })) {
            next.questions.push_back({question.text, *now});
        }
    }
    for (const Message& message : state.messages) {
        for (std::uint32_t type = 0; type < to.classes.size(); ++type) {
            if (isSame(from.classes[message.classIndex], to.classes[type])) {
                next.messages.insert({message.text, message.agent, type});
            }
        }
    }
    next.trails = state.trails;
    const auto declarationOf = [](const Program& program, const CellLayer& layer) {
        return layer.variable ? program.environment.variables[*layer.variable] : Variable{.name = layer.name};
    };
    for (std::size_t was = 0; was < state.cells.size(); ++was) {
        if (const auto now = indexWhere(to.cellLayers, [&](const CellLayer& one) {
                return isSame(declarationOf(to, one), declarationOf(from, from.cellLayers[was]));
            })) {
            next.cells[*now] = state.cells[was];
        }
    }
    if (&from == &to) {
        next.sounds = state.sounds;
        next.stopsSounds = state.stopsSounds;
    }
}

} // namespace

State emptyState(const Program& program, const Space& space) {
    State state{.space = space,
                .tables = emptyTables(program, space),
                .texts = std::make_shared<TextPool>(program.texts),
                .cells = std::vector<Column<double>>(program.cellLayers.size())};
    for (const Variable& variable : program.environment.variables) {
        state.worldValues.push_back(state.texts->encode(variable.initial));
    }
    return state;
}

Result<State> start(const Program& program, const Chance& chance, std::size_t scene,
                    std::span<const Adjustment> settings) {
    return attempt([&] { return enter(program, chance, scene, nullptr, settings); });
}

State changeScene(const Program& program, const State& state, const Chance& chance, std::size_t scene,
                  std::span<const Traveller> travellers) {
    return enter(program, chance, scene, &state, {}, travellers);
}

State carryOver(const Program& from, const State& state, const Program& to) {
    State next = emptyState(to, state.space);
    next.step = state.step;
    next.outcome = state.outcome;
    next.nextId = state.nextId;
    next.scene = state.scene;
    next.sceneStart = state.sceneStart;
    if (to.hasLifetimes) {
        next.offstage = next.tables;
    }
    // A cell value that is new starts as it would in a new run.
    if (&from != &to && next.scene < std::max<std::size_t>(to.environment.scenes.size(), 1)) {
        startCells(to, next, SeededChance(state.step));
    }
    carryEvents(from, state, to, next);
    const auto convert = [&](double stored, const Variable& variable) {
        return typeOf(variable.initial) == ValueType::String && stored != 0
                   ? next.texts->intern(state.texts->text(stored))
                   : stored;
    };
    for (const auto& [was, now] : matchSlots(from.environment.variables, to.environment.variables)) {
        if (!std::isnan(state.worldValues[was])) {
            next.worldValues[now] = convert(state.worldValues[was], to.environment.variables[now]);
        }
        if (const auto past = state.earlier.find(was); past != state.earlier.end() && to.lookBacks.contains(now)) {
            next.earlier[now] = past->second;
        }
    }
    for (std::uint32_t oldClass = 0; oldClass < from.classes.size(); ++oldClass) {
        for (std::uint32_t newClass = 0; newClass < to.classes.size(); ++newClass) {
            if (!isSame(from.classes[oldClass], to.classes[newClass])) {
                continue;
            }
            const std::vector<Variable>& attributes = to.classes[newClass].attributes;
            const auto slots = matchSlots(from.classes[oldClass].attributes, attributes);
            const auto carry = [&](const Table& table, Table& newTable) {
                newTable.appendAll(table.ids(), state.step, [&](std::uint32_t now, std::span<double> column) {
                    const auto pair = std::ranges::find(slots, now, &std::pair<std::uint32_t, std::uint32_t>::second);
                    if (pair == slots.end()) {
                        std::ranges::fill(column, to.code[newClass].defaults[now]);
                        return;
                    }
                    std::ranges::transform(table.column(pair->first), column.begin(), [&](double stored) {
                        return now == slot::image && stored != 0
                                   ? next.texts->intern(
                                         renamed(state.texts->text(stored), from.environment, to.environment))
                                   : convert(stored, attributes[now]);
                    });
                });
                for (std::uint32_t row = 0; table.keepsPast() && newTable.keepsPast() && row < table.size(); ++row) {
                    *newTable.past(newTable.size() - table.size() + row) = *table.past(row);
                }
            };
            carry(state.tables[oldClass], next.tables[newClass]);
            if (!state.offstage.empty()) {
                carry(state.offstage[oldClass], (to.hasLifetimes ? next.offstage : next.tables)[newClass]);
            }
        }
    }
    WorldValues(to, next, WorldValues::OnNoValue::KeepOldValue).workOutAll();
    return next;
}

} // namespace mimica
