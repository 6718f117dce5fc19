#include "tests/reference/comparison.h"

#include "interpreter/evaluate/world_values.h"
#include "interpreter/start.h"
#include "interpreter/step.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace mimica::reference {
namespace {

template <typename... Parts>
std::string line(const Parts&... parts) {
    std::ostringstream text;
    ((text << parts << ' '), ...);
    return text.str();
}

/// Draws like SeededChance, but being a subclass, it makes the interpreter run agents one by one instead of in batches.
struct OtherChance : SeededChance {
    using SeededChance::SeededChance;
};

struct Way {
    std::string name;
    StepOptions options;
    bool traces = false;
    const Chance* chance;
};

/// Adds a line for each thing that the player has done, sees or hears, unless it is as in a new run.
void describePlayer(const World& world, std::vector<std::string>& lines) {
    const auto addIf = [&](bool holds, const auto&... parts) {
        if (holds) {
            lines.push_back(line(parts...));
        }
    };
    const Point pointer = world.pointer.value_or(Point());
    addIf(world.pointer.has_value(), "pointer", toText(pointer.x + 0.0), toText(pointer.y + 0.0), world.isButtonDown);
    addIf(world.held != 0, "held", world.held, toText(world.grip.x + 0.0), toText(world.grip.y + 0.0));
    addIf(!world.ending.empty(), "ending", world.ending);
    addIf(!world.music.empty(), "music", world.music);
    addIf(world.volume != 100, "volume", toText(world.volume));
    addIf(world.hasStoppedSounds, "silence");
    for (std::size_t place = 0; place < world.questions.size(); ++place) {
        lines.push_back(line("question", place, world.questions[place].first, world.questions[place].second));
    }
}

void copyPlayer(const Environment& environment, const State& state, World& world) {
    world.pointer = state.pointer.place;
    world.isButtonDown = state.pointer.isDown;
    world.held = static_cast<AgentNumber>(state.pointer.held);
    world.grip = state.pointer.grip;
    world.ending = state.ending;
    world.music = state.music ? environment.sounds[*state.music].name : "";
    world.volume = state.volume;
    world.hasStoppedSounds = state.stopsSounds;
    for (const OpenQuestion& question : state.questions) {
        world.questions.emplace_back(question.text, environment.variables[question.variable].name);
    }
}

} // namespace

std::vector<std::string> describe(const World& world) {
    std::vector<std::string> lines{
        line("step", world.step, world.nextId, world.sceneIndex, outcomeNames[world.outcome])};
    for (std::size_t index = 0; index < world.variables.size(); ++index) {
        lines.push_back(line("variable", index, toText(world.variables[index])));
    }
    for (const auto& [who, agent] : world.agents) {
        std::string& text = lines.emplace_back(line("agent", who, world.program->classes[agent.type].name));
        std::ranges::for_each(agent.values, [&](const Value& value) { text.append(toText(value)).append("|"); });
    }
    for (const auto& [who, said] : world.speech) {
        lines.push_back(line("says", who, said.first, said.second));
    }
    for (const auto& [text, who, type] : world.messages) {
        lines.push_back(line("message", text, who, type));
    }
    std::ranges::for_each(world.sounds, [&](const std::string& name) { lines.push_back(line("sound", name)); });
    for (const auto& [where, amount] : world.cells) {
        if (amount != 0) {
            lines.push_back(line(where.first == "trail" ? "scent" : "cell", where.first, where.second, toText(amount)));
        }
    }
    for (std::size_t index = 0; index < world.trails.size(); ++index) {
        std::string& text = lines.emplace_back(line("drawn", index));
        std::ranges::for_each(world.trails[index],
                              [&](double number) { text.append(toText(number + 0.0)).append("|"); });
    }
    describePlayer(world, lines);
    std::ranges::sort(lines);
    return lines;
}

std::vector<std::string> describe(const Program& program, const State& state) {
    World world{std::make_shared<CheckedEnvironment>(CheckedEnvironment{{}, program.classes})};
    world.step = state.step;
    world.nextId = static_cast<AgentNumber>(state.nextId);
    world.sceneIndex = state.scene;
    world.outcome = state.outcome;
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        world.variables.push_back(worldValue(program, state, index).value_or(std::nan("")));
    }
    for (const AgentRef each : state.agentsById()) {
        Agent& agent = world.agents[static_cast<AgentNumber>(state.id(each))] = world.newAgent(each.table);
        for (std::uint32_t slot = 0; slot < agent.values.size(); ++slot) {
            agent.values[slot] = state.texts->decode(state.value(each, slot), typeOf(agent.values[slot]));
        }
    }
    for (const auto& [who, said] : state.speech) {
        world.speech[static_cast<AgentNumber>(who)] = {said.text, said.until};
    }
    for (const Message& message : state.messages) {
        world.messages.emplace(message.text, message.agent, message.classIndex);
    }
    std::ranges::for_each(state.sounds,
                          [&](std::uint32_t sound) { world.sounds.insert(program.environment.sounds[sound].name); });
    for (std::size_t layer = 0; layer < state.cells.size(); ++layer) {
        for (std::size_t cell = 0; cell < state.cells[layer].values().size(); ++cell) {
            world.cells[{program.cellLayers[layer].name, cell}] = state.cells[layer][cell];
        }
    }
    state.trails.forEach([&](const Trails::Segment& one) {
        world.trails.push_back({one.from.x, one.from.y, one.way.x, one.way.y, one.width, one.ink});
    });
    copyPlayer(program.environment, state, world);
    return describe(world);
}

std::string Comparison::differenceIn(const Environment& environment) {
    const ProgramPtr program = orFail(compile(environment));
    const SeededChance chance(seed);
    const OtherChance otherChance(seed);
    const std::vector<Way> ways{{"one thread", {.strict = strict, .threads = 1}, false, &chance},
                                {"two threads", {.strict = strict, .threads = 2, .agentsInBatch = 5}, false, &chance},
                                {"eight threads", {.strict = strict, .threads = 8, .agentsInBatch = 2}, false, &chance},
                                {"a trace", {.strict = strict}, true, &chance},
                                {"agent by agent", {.strict = strict}, false, &otherChance}};
    World world = start(environment, seed, scene);
    std::vector<State> states(ways.size(), orFail(mimica::start(*program, chance, scene)));
    for (const Input& input : inputs) {
        bool fails = false;
        try {
            world = stepped(world, input, strict, verdicts);
        } catch (const Error&) {
            fails = true;
        }
        std::vector<std::string> wanted = describe(world);
        // The interpreter does not keep track of the pointer for a program that cannot notice it.
        std::erase_if(wanted,
                      [&](const std::string& one) { return !program->usesPointer && one.starts_with("pointer"); });
        std::ranges::for_each(wanted, [&](const std::string& one) { ++linesCompared[one.substr(0, one.find(' '))]; });
        for (std::size_t index = 0; index < ways.size(); ++index) {
            const Way& way = ways[index];
            Trace trace;
            StepOptions options = way.options;
            options.trace = way.traces ? &trace : nullptr;
            if (step(*program, states[index], input, *way.chance, options).has_value() == fails) {
                return line("With", way.name, "only", fails ? "the reference" : "the interpreter", "fails at step",
                            world.step);
            }
            if (std::vector<std::string> got = describe(*program, states[index]); got != wanted) {
                const auto [one, other] = std::ranges::mismatch(got, wanted);
                return line("With", way.name, "step", world.step, "has", one == got.end() ? "nothing" : *one,
                            "in place of", other == wanted.end() ? "nothing" : *other);
            }
        }
        if (fails || world.outcome != Outcome::Running || world.agents.size() > mostAgents) {
            break;
        }
        ++stepsCompared;
    }
    return {};
}

} // namespace mimica::reference
