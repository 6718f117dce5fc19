#include "interpreter/learn/level_example.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "interpreter/step.h"

#include <algorithm>

namespace mimica {
namespace {

Project withResting(Project project, Id type) {
    for (const CharacterClass& one : std::vector(project.classes)) {
        if (project.isKindOf(one.id, type)) {
            edits::changeBody(project, one.id, [](Body& body) { body.period = 2; });
        }
    }
    return project;
}

/// Takes the first character that passes a test out of a list.
template <typename Passes>
std::optional<Placement<Id>> takeFirst(std::vector<Placement<Id>>& characters, const Passes& passes) {
    const auto found = std::ranges::find_if(characters, passes);
    if (found == characters.end()) {
        return std::nullopt;
    }
    Placement<Id> taken = std::move(*found);
    characters.erase(found);
    return taken;
}

} // namespace

StagePairReader::StagePairReader(const Project& project, Id type)
    : mProject(project), mType(type), mOthers(withResting(project, type)) {
    for (const LegendEntry& entry : project.legend) {
        for (const Placement<Id>& one : entry.placements) {
            mDetail = std::max(mDetail, !one.settings.empty()     ? Example::Detail::Values
                                        : one.picture != Id::None ? Example::Detail::Looks
                                                                  : Example::Detail::Places);
        }
    }
}

Placement<Id> StagePairReader::completed(const Placement<Id>& seen, Placement<Id> known) const {
    known.position = seen.position;
    known.type = seen.type;
    for (const LegendEntry& entry : mProject.legend) {
        for (const Placement<Id>& one : entry.placements) {
            if (one.type != seen.type) {
                continue;
            }
            known.rotation = one.rotation != seen.rotation ? normalAngle(seen.rotation) : known.rotation;
            known.picture = one.picture != seen.picture ? seen.picture : known.picture;
            for (Setting<Id>& setting : known.settings) {
                if (std::ranges::count(one.settings, setting.attribute, &Setting<Id>::attribute) > 0) {
                    const auto given = std::ranges::find(seen.settings, setting.attribute, &Setting<Id>::attribute);
                    const Variable* attribute = mProject.findAttribute(seen.type, setting.attribute);
                    setting.value = given != seen.settings.end() ? given->value : toText(attribute->initial);
                }
            }
        }
    }
    return known;
}

State StagePairReader::doneByActor(const Occasion& before, std::vector<Placement<Id>> later) const {
    const Program& program = *mOthers.program();
    const Space& space = before.state.space;
    State undisturbed = before.state;
    if (!step(program, undisturbed, before.input, SeededChance(1), {.threads = 1})) {
        undisturbed = before.state;
    }
    State result = before.state;
    const auto replace = [&](AgentId id, const std::optional<Placement<Id>>& seen) {
        if (const std::optional<AgentRef> agent = result.find(id)) {
            const Placement<Id> known = placementOf(program, result, *agent);
            result.tables[agent->table].swapRemove(agent->row);
            if (seen) {
                appendTo(program, result, id, completed(*seen, known));
            }
        }
    };
    replace(before.actor,
            takeFirst(later, [&](const Placement<Id>& one) { return mProject.isKindOf(one.type, mType); }));

    std::multimap<std::pair<double, double>, Placement<Id>> byPlace;
    for (Placement<Id>& one : std::exchange(later, {})) {
        byPlace.emplace(std::pair(one.position.y, one.position.x), std::move(one));
    }
    std::vector<AgentRef> unexplained;
    for (const AgentRef agent : undisturbed.agentsById()) {
        const Placement<Id> known = placementOf(program, undisturbed, agent);
        const auto [first, last] = byPlace.equal_range({known.position.y, known.position.x});
        const auto same = std::find_if(first, last, [&](const auto& one) {
            return one.second.type == known.type && completed(one.second, known) == known;
        });
        if (same != last) {
            byPlace.erase(same);
        } else if (undisturbed.id(agent) != before.actor) {
            unexplained.push_back(agent);
        }
    }
    for (auto& [place, one] : byPlace) {
        later.push_back(std::move(one));
    }

    const Point origin = before.state.position(before.state.find(before.actor).value_or(AgentRef{}));
    const auto cellsBetween = [&](Point from, Point to) {
        const Point offset = space.offset(from, to);
        return std::max(std::abs(offset.x), std::abs(offset.y)) / space.grid;
    };
    // The nearest of its class is taken for the same character, and failing that, whoever has taken its place.
    for (int reach = 0; reach <= sight + 1; ++reach) {
        std::erase_if(unexplained, [&](AgentRef agent) {
            const Point place = undisturbed.position(agent);
            const std::optional<Placement<Id>> seen = takeFirst(later, [&](const Placement<Id>& one) {
                return reach > sight
                           ? one.position == place
                           : one.type == program.classes[agent.table].id && cellsBetween(place, one.position) <= reach;
            });
            const std::optional<AgentRef> was = before.state.find(undisturbed.id(agent));
            // One who has rules of its own may have had other luck.
            const bool isOutOfReach =
                program.code[agent.table].hasRules() && (!was || cellsBetween(origin, before.state.position(*was)) > 1);
            if (seen && !isOutOfReach) {
                replace(undisturbed.id(agent), seen);
            }
            return seen.has_value();
        });
    }
    for (const AgentRef agent : unexplained) {
        replace(undisturbed.id(agent), std::nullopt);
    }
    for (const Placement<Id>& born : later) {
        appendTo(program, result, result.nextId, born);
    }
    return result;
}

std::optional<Example> StagePairReader::exampleOf(const Scene& before, const Input& input, const Scene& after) const {
    Situation whole{
        .columns = before.columns, .rows = before.rows, .edges = before.edges, .characters = *before.placements};
    std::ranges::stable_partition(whole.characters,
                                  [&](const Placement<Id>& one) { return mProject.isKindOf(one.type, mType); });
    const Program& program = *mOthers.program();
    Occasion occasion = mOthers.occasionOf(whole);
    occasion.input = input;
    const State result = doneByActor(occasion, *after.placements);
    Example example{.detail = mDetail, .shown = actionsBetween(program, occasion, result)};
    if (example.shown.conditions.size() + example.shown.actions.size() > limits::exampleCharacters / 2) {
        return std::nullopt;
    }
    example.situation = situationOf(program, occasion, example.shown, example.frame);
    // Whoever writes down a key means it, unlike a player who happens to be steering somebody else.
    for (const std::string& key : example.situation.pressed) {
        const Id id{static_cast<std::uint32_t>(example.shown.conditions.size() + example.shown.actions.size() + 2)};
        example.shown.conditions
            .emplace_back(Clause::of(kinds::key())
                              .set("key", key)
                              .set("when", std::string(isSteeringKey(key) ? "held" : "pressed")))
            .id = id;
    }
    const Enactment shown = enactmentsOf(mProject, {&example, 1}).front();
    const bool isPossible = satisfies(changesBetween(*shown.program, shown.before, shown.after), example,
                                      changesBetween(program, occasion, result));
    return isPossible ? std::optional(std::move(example)) : std::nullopt;
}

} // namespace mimica
