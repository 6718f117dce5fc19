#include "interpreter/learn/situations.h"

#include "asmobj/support/find_by_id.h"
#include "asmobj/support/limits.h"
#include "interpreter/evaluate/world_values.h"
#include "interpreter/start.h"

#include <algorithm>

namespace mimica {
namespace {

/// Ids of characters mean nothing in another run, and the other values follow from these or are the engine's own.
bool isKeptInExamples(const Variable& variable) {
    return variable.id != Id::None && variable.isInput() && variable.isHereditary() && !variable.holdsCharacter;
}

std::vector<Setting<Id>> settingsOf(const std::vector<Variable>& variables, const State& state,
                                    const std::function<double(std::uint32_t)>& valueAt) {
    std::vector<Setting<Id>> settings;
    for (std::uint32_t slot = 0; slot < variables.size(); ++slot) {
        if (const Variable& variable = variables[slot]; isKeptInExamples(variable)) {
            settings.push_back({variable.id, toText(state.texts->decode(valueAt(slot), typeOf(variable.initial)))});
        }
    }
    return settings;
}

void applySettings(const std::vector<Variable>& variables, const std::vector<Setting<Id>>& settings, TextPool& texts,
                   std::vector<double>& values) {
    for (const Setting<Id>& setting : settings) {
        if (const auto found = std::ranges::find(variables, setting.attribute, &Variable::id);
            found != variables.end()) {
            values[static_cast<std::size_t>(found - variables.begin())] =
                texts.encode(parseValue(setting.value, typeOf(found->initial)).value_or(found->initial));
        }
    }
}

/// The parts of the stage that an example keeps, as offsets from its actor.
std::vector<Box> keptAreas(const Branch& shown, double angle, double grid) {
    std::vector<Box> areas{Box::around({}, Point{1, 1} * ((2 * sight + 1) * grid))};
    for (const std::vector<Clause>* clauses : {&shown.conditions, &shown.actions}) {
        for (const Clause& clause : *clauses) {
            if (clause.has("x") && clause.has("y")) {
                areas.push_back(Box::around(project(clause.offset(), angle), Point{3, 3} * grid));
            }
        }
    }
    return areas;
}

} // namespace

Placement<Id> placementOf(const Program& program, const State& state, AgentRef agent) {
    const std::vector<Picture>& pictures = program.environment.pictures;
    const auto picture =
        std::ranges::find(pictures, state.texts->text(state.value(agent, slot::image)), &Picture::name);
    return {.type = program.classes[agent.table].id,
            .position = state.position(agent),
            .rotation = state.value(agent, slot::rotation),
            .picture = picture == pictures.end() ? Id::None : picture->id,
            .settings = settingsOf(program.classes[agent.table].attributes, state,
                                   [&](std::uint32_t slot) { return state.value(agent, slot); })};
}

void appendTo(const Program& program, State& state, AgentId id, const Placement<Id>& character) {
    for (std::uint32_t table = 0; table < program.classes.size(); ++table) {
        if (program.classes[table].id == character.type) {
            std::vector<double> values = program.code[table].defaults;
            values[slot::posX] = character.position.x;
            values[slot::posY] = character.position.y;
            values[slot::rotation] = normalAngle(character.rotation);
            const Picture* picture = findById(program.environment.pictures, character.picture);
            values[slot::image] = picture == nullptr ? 0 : state.texts->intern(picture->name);
            applySettings(program.classes[table].attributes, character.settings, *state.texts, values);
            state.tables[table].append(id, values, state.step);
        }
    }
    state.nextId = std::max(state.nextId, id + 1);
}

Situation situationOf(const Program& program, const Occasion& occasion, const Branch& shown, Frame frame) {
    const State& state = occasion.state;
    const AgentRef actor = state.find(occasion.actor).value_or(AgentRef{});
    const std::vector<Box> areas =
        keptAreas(shown, frame == Frame::World ? 0 : state.value(actor, slot::rotation), state.space.grid);
    // Sorted, so that two situations that look the same are equal.
    using Rank = std::tuple<double, double, double, std::uint32_t, std::uint32_t>;
    std::set<Rank> kept;
    for (std::uint32_t table = 0; table < state.tables.size(); ++table) {
        const Point reach = (program.classes[table].body.size - Point{1, 1} * state.space.grid) * 0.5;
        const Point margin{std::max(reach.x, 0.0), std::max(reach.y, 0.0)};
        std::optional<Rank> nearest;
        for (AgentRef other{table, 0}; other.row < state.tables[table].size(); ++other.row) {
            const Point offset = state.space.offset(state.position(actor), state.position(other));
            const Rank rank{std::hypot(offset.x, offset.y), offset.y, offset.x, table, other.row};
            if (other != actor) {
                nearest = std::min(nearest.value_or(rank), rank);
                if (std::ranges::any_of(areas, [&](const Box& area) { return area.grown(margin).contains(offset); })) {
                    kept.insert(rank);
                }
            }
        }
        if (nearest) {
            kept.insert(*nearest);
        }
    }
    Situation situation{.scene = state.scene == 0 ? Id::None : program.environment.scenes.at(state.scene).id,
                        .columns = state.space.columns,
                        .rows = state.space.rows,
                        .edges = state.space.edges,
                        .characters = {placementOf(program, state, actor)},
                        .values = settingsOf(program.environment.variables, state,
                                             [&](std::uint32_t index) { return state.worldValues[index]; })};
    for (auto rank = kept.begin(); rank != kept.end() && situation.characters.size() < limits::exampleCharacters;
         ++rank) {
        situation.characters.push_back(placementOf(program, state, {std::get<3>(*rank), std::get<4>(*rank)}));
    }
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (occasion.input.pressed[key]) {
            situation.pressed.emplace_back(keyNames[key]);
        }
        if (occasion.input.pressed[key] || occasion.input.held[key]) {
            situation.held.emplace_back(keyNames[key]);
        }
    }
    return situation;
}

Occasion occasionOf(const Program& program, const Situation& situation) {
    const Situation::Luck luck = situation.luck.value_or(Situation::Luck{});
    const std::vector<NamedScene>& scenes = program.environment.scenes;
    Occasion occasion{.state = emptyState(program, {1.0 * program.environment.grid, situation.columns, situation.rows,
                                                    situation.edges}),
                      .actor = std::max<AgentId>(luck.agent, 1)};
    State& state = occasion.state;
    state.step = luck.step;
    if (const auto scene = std::ranges::find(scenes, situation.scene, &NamedScene::id);
        situation.scene != Id::None && scene != scenes.end()) {
        state.scene = static_cast<std::size_t>(scene - scenes.begin());
    }
    if (program.hasLifetimes) {
        state.offstage = state.tables;
    }
    state.nextId = occasion.actor;
    for (const Placement<Id>& character : situation.characters) {
        appendTo(program, state, state.nextId, character);
    }
    applySettings(program.environment.variables, situation.values, *state.texts, state.worldValues);
    WorldValues(program, state, WorldValues::OnNoValue::KeepOldValue).workOutAll();
    for (const std::string& key : situation.held) {
        occasion.input.held.set(keyNames.find(key).value_or(0));
    }
    for (const std::string& key : situation.pressed) {
        occasion.input.press(keyNames.find(key).value_or(0));
    }
    return occasion;
}

Point offsetIn(const Situation& situation, int grid, Point place) {
    return Space{1.0 * grid, situation.columns, situation.rows, situation.edges}.offset(situation.actor().position,
                                                                                        place);
}

} // namespace mimica
