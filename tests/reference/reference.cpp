#include "tests/reference/reference.h"

#include "asmobj/support/limits.h"
#include "interpreter/builtins/externals.h"
#include "tests/reference/ground.h"
#include "tests/reference/lifetimes.h"
#include "tests/reference/player.h"
#include "tests/reference/variables.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace mimica::reference {
namespace {

std::string commandOf(const Signal& signal) {
    return signal.effect.rule->kind == Rule::Kind::End ? "End" : signal.effect.rule->expressions[0].name;
}

void askQuestions(World& world, const std::vector<Signal>& signals) {
    for (const Signal& signal : signals) {
        if (commandOf(signal) == "Ask") {
            const std::pair question(toText(signal.effect.values[0]), toText(signal.effect.values[1]));
            if (world.questions.size() < 100 && std::ranges::count(world.questions, question) == 0) {
                world.questions.push_back(question);
            }
        }
    }
}

void setSoundAndEnding(World& world, const std::vector<Signal>& signals) {
    const auto first = [&](std::string_view name) {
        const auto found = std::ranges::find(signals, name, commandOf);
        return found == signals.end() ? nullptr : &found->effect.values;
    };
    if (first("StopSounds") != nullptr) {
        world.hasStoppedSounds = true;
        world.music.clear();
    }
    if (const auto* values = first("PlayMusic")) {
        world.music = toText(values->front());
    }
    if (const auto* values = first("SetVolume")) {
        world.volume = std::clamp(numberIn(values->front()), 0.0, 100.0);
    }
    if (const auto* values = first("Announce")) {
        world.ending = toText(values->front());
    }
}

/// Applies endings and commands in reverse order, so that the one that was taken first overwrites the others.
void takeEffect(World& world, const std::vector<Signal>& signals, std::uint64_t completed) {
    askQuestions(world, signals);
    setSoundAndEnding(world, signals);
    for (auto signal = signals.rbegin(); signal != signals.rend(); ++signal) {
        const ProposedEffect& effect = signal->effect;
        const auto text = [&](std::size_t place) { return std::get<std::string>(effect.values[place]); };
        const auto type = [&](std::size_t place) { return world.program->classes.find(text(place)).value(); };
        const std::string name = commandOf(*signal);
        if (name == "End") {
            world.outcome = std::max(world.outcome, effect.rule->outcome);
        } else if (name == "Say" && numberIn(effect.values[2]) > 0) {
            world.speech[effect.who] = {text(1), completed + static_cast<std::uint64_t>(numberIn(effect.values[2]))};
        } else if (name == "ClearTrails") {
            world.trails.clear();
        } else if (name == "PlaySound") {
            world.sounds.insert(text(0));
        } else if (name == "Tell" || name == "Broadcast") {
            world.messages.emplace(text(1), effect.who, name == "Tell" ? 0 : type(0));
        } else if (name == "Spread") {
            const double reach = std::clamp<double>(numberIn(effect.values[2]), 0, limits::scentReach);
            spread(world, text(1), signal->position, static_cast<int>(reach), type(3));
        }
    }
}

void place(World& world, const Placement<std::string>& placement) {
    const std::uint32_t type = world.program->classes.find(placement.type).value();
    Agent& agent = world.agents[world.nextId++] = world.newAgent(type);
    agent.born = world.step;
    agent.start = placement.position;
    agent.startRotation = inFullTurn(placement.rotation);
    std::ranges::copy(std::array<Value, 4>{agent.start.x, agent.start.y, agent.startRotation, placement.picture},
                      agent.values.begin());
    std::set<std::uint32_t> given;
    for (const auto& setting : placement.settings) {
        const std::uint32_t slot = findVariable(world.program->classes[type].attributes, setting.attribute).value();
        agent.values[slot] = parseValue(setting.value, typeOf(agent.values[slot])).value();
        given.insert(slot);
    }
    giveStarts(world, world.nextId - 1, given);
}

void fill(World& world, std::size_t index) {
    const Fill<std::string>& wish = world.scene().fills[index];
    const std::uint64_t drawPlace = (std::uint64_t{1} << 40U) + index;
    const int columns = world.scene().columns;
    std::set<int> taken;
    for (const auto& [who, agent] : world.agents) {
        if (world.isInside(agent.position()) &&
            (wish.sharesCells ? agent.type == world.program->classes.find(wish.type) : world.countsAs(agent.type, 0))) {
            taken.insert(world.cellAt(agent.position()));
        }
    }
    std::vector<int> cells;
    for (int cell = 0; cell < columns * world.scene().rows; ++cell) {
        const auto [row, column] = std::div(cell, columns);
        const Region region = wish.region.value_or(Region{0, 0, columns, world.scene().rows});
        if (!taken.contains(cell) && column >= region.column && column < region.column + region.columns &&
            row >= region.row && row < region.row + region.rows) {
            cells.push_back(cell);
        }
    }
    const auto variable = findVariable(world.program->environment.variables, wish.variable);
    const double amount = variable ? numberIn(world.variables[*variable]) : wish.amount;
    const auto free = static_cast<double>(cells.size());
    const std::array counts{amount, amount * free / 100, amount * free};
    std::ranges::sort(cells, {}, [&](int cell) { return draw(world.seed, world.step, cell, drawPlace, 0); });
    cells.resize(static_cast<std::size_t>(std::clamp(std::round(counts[static_cast<int>(wish.unit)]), 0.0, free)));
    std::ranges::sort(cells);
    for (const int cell : cells) {
        const double ways = std::array{1, 4, 360}[static_cast<int>(wish.facing)];
        const auto [row, column] = std::div(cell, columns);
        place(world, {wish.type, Point{column + 0.5, row + 0.5} * world.grid(),
                      360 / ways * std::floor(ways * draw(world.seed, world.step, cell, drawPlace, 1))});
    }
}

void enter(World& world, std::size_t scene, const std::map<AgentNumber, Point>& arrivals = {}) {
    world.sceneIndex = scene;
    world.music = world.scene().music;
    world.held = 0;
    world.sceneStart = world.step;
    const std::map<AgentNumber, Agent> earlier = std::exchange(world.agents, {});
    world.speech.clear();
    world.messages.clear();
    world.trails.clear();
    startCells(world);
    const auto workOutSoFar = [&] { world.step == 0 ? workOutFirst(world, true) : workOut(world, true); };
    if (std::ranges::any_of(world.program->environment.classes, [](const ClassDefinition& type) {
            return std::ranges::any_of(
                type.starts, [](const Rule& start) { return start.expressions[1].kind != Expression::Kind::Constant; });
        })) {
        workOutSoFar();
    }
    for (const auto& placement : *world.scene().placements) {
        place(world, placement);
    }

    for (std::size_t index = 0; index < world.scene().fills.size(); ++index) {
        workOutSoFar();
        fill(world, index);
    }
    beginLifetimes(world, earlier);
    admitTravellers(world, earlier, arrivals);
    workOutSoFar();
    std::vector<Signal> signals;
    Verdicts verdicts;
    settle(world, propose(world, {}, world.program->environment.initialState), Mode::InitialState, world.step, signals,
           verdicts);
    takeEffect(world, signals, world.step);
}

/// The agents that run in this step, in their random order.
std::vector<AgentNumber> scheduled(const World& world) {
    std::vector<AgentNumber> order;
    for (const auto& [who, agent] : world.agents) {
        if (world.hasRules(agent.type) &&
            (world.step + 1) % static_cast<std::uint64_t>(world.bodyOf(agent.type).period) == 0 &&
            (world.scene().scheduler != Scheduler::Random ||
             draw(world.seed, world.step, who, std::uint64_t{1} << 32U, 0) < world.scene().share / 100)) {
            order.push_back(who);
        }
    }
    std::ranges::sort(order, {},
                      [&](AgentNumber who) { return std::pair(draw(world.seed, world.step, who, 0, 0), who); });
    return order;
}

/// The name of the scene that a command asks for, if it counts as asking.
std::optional<std::string> sceneAskedBy(const World& world, const Signal& signal) {
    const std::string name = commandOf(signal);
    if (name == "GoToScene" || name == "Travel") {
        const std::string wanted = toText(signal.effect.values[name == "Travel" ? 1 : 0]);
        return wanted == world.scene().name ? std::nullopt : std::optional(wanted);
    }
    return name == "RestartScene" ? std::optional(world.scene().name) : std::nullopt;
}

void goToSceneIfAsked(World& world, const std::vector<Signal>& signals) {
    std::optional<std::string> wanted;
    std::map<AgentNumber, Point> arrivals;
    for (const Signal& signal : signals) {
        const std::optional<std::string> asked = sceneAskedBy(world, signal);
        wanted = wanted ? wanted : asked;
        if (const std::vector<Value>& values = signal.effect.values;
            asked && asked == wanted && commandOf(signal) == "Travel") {
            arrivals.emplace(signal.effect.who,
                             Point{rounded(numberIn(values[2])) + 0.0, std::max(0.0, numberIn(values[3]))});
        }
    }
    if (wanted && world.outcome == Outcome::Running) {
        const std::vector<NamedScene>& scenes = world.program->environment.scenes;
        const std::vector<Value> variables = world.variables;
        enter(world, static_cast<std::size_t>(std::ranges::find(scenes, *wanted, &NamedScene::name) - scenes.begin()),
              arrivals);
        world.variables = variables;
        workOut(world);
    }
}

} // namespace

World start(const Environment& environment, std::uint64_t seed, std::size_t scene) {
    World world{std::make_shared<CheckedEnvironment>(orFail(check(environment, Externals::standard().signatures()))),
                seed};
    world.places = std::make_shared<std::map<const void*, std::uint64_t>>(numberPlaces(world.program->environment));
    std::ranges::transform(environment.variables, std::back_inserter(world.variables), &Variable::initial);
    enter(world, scene);
    workOutFirst(world, false);
    return world;
}

World stepped(World world, const Input& input, bool strict, Verdicts& verdicts) {
    if (world.outcome != Outcome::Running) {
        return world;
    }
    const Environment& environment = world.program->environment;
    const std::uint64_t completed = world.step + 1;
    std::vector<Signal> signals;
    const auto take = [&](const std::vector<Firing>& firings, std::vector<Signal>& into) {
        settle(world, firings, strict ? Mode::Strict : Mode::Dropping, completed, into, verdicts);
    };
    adjust(world, input);
    answerQuestion(world, input);
    movePointer(world, input);
    workOut(world);
    const std::vector<Value> seen = world.variables;
    const AgentNumber firstNew = world.nextId;
    const auto proposeAll = [&](Rule ClassDefinition::* rule, std::vector<Firing> firings) {
        for (const AgentNumber who : scheduled(world)) {
            if (who < firstNew) {
                std::ranges::move(propose(world, input, who, rule), std::back_inserter(firings));
            }
        }
        return firings;
    };
    if (world.scene().scheduler == Scheduler::Sequential) {
        const std::vector<AgentNumber> order = scheduled(world);
        take(propose(world, input, environment.director), signals);
        for (const AgentNumber who : order) {
            for (const auto rule : {&ClassDefinition::earlyRule, &ClassDefinition::rule}) {
                if (world.agents.contains(who)) {
                    take(propose(world, input, who, rule), signals);
                }
            }
        }
    } else {
        take(proposeAll(&ClassDefinition::earlyRule, {}), signals);
        if (std::ranges::none_of(signals, [](const Signal& one) { return one.effect.rule->kind == Rule::Kind::End; })) {
            take(proposeAll(&ClassDefinition::rule, propose(world, input, environment.director)), signals);
        }
    }

    keepUnderPointer(world);
    world.messages.clear();
    world.sounds.clear();
    world.hasStoppedSounds = false;
    std::erase_if(world.speech, [&](const auto& entry) { return entry.second.second <= completed; });
    diffuseCells(world);
    takeEffect(world, signals, completed);
    world.past.push_back(seen);
    ++world.step;
    workOut(world);
    --world.step;
    for (const NamedRule& rule : environment.sceneRules) {
        if (rule.name == world.scene().name) {
            std::vector<Signal> later;
            take(propose(world, input, rule.rule), later);
            takeEffect(world, later, completed);
            signals.insert(signals.end(), later.begin(), later.end());
        }
    }
    world.step = completed;
    drawWithPens(world);
    world.dropped = 0;
    world.answered.clear();
    passLifetimes(world);
    for (const Adjustment& one : input.adjustments) {
        if (one.how == Adjustment::How::Pulse) {
            world.variables[findVariable(environment.variables, one.variable).value()] = false;
        }
    }
    workOut(world);
    goToSceneIfAsked(world, signals);
    return world;
}

} // namespace mimica::reference
