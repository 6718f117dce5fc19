#include "interpreter/history.h"
#include "interpreter/start.h"
#include "tests/bench/peers.h"
#include "tests/bench/report.h"

#include <malloc.h>

#include <iostream>

// Times steps alone, beside plain loops and peers. docs/speed.md gives the method.

namespace mimica::bench {
namespace {

constexpr int laps = 5;

struct Workload {
    /// As the peers know it.
    std::string_view kind;
    std::string sample;
    int side;
    int agents;
    int steps;
    Layout layout;
    ProgramPtr program = programOf(projectOf(sample, layout));
};

Workload workloadNamed(std::string_view name) {
    const auto walkers = [](const std::string& sample, int side, int agents, int steps) {
        return Workload{"walkers", sample, side, agents, steps, walkersLayout(side, agents, sample == "crowd")};
    };
    const std::map<std::string_view, std::function<Workload()>> makers{
        {"life", [] { return Workload{"life", "life", 256, 0, 200, lifeLayout(256)}; }},
        {"walkers", [&] { return walkers("walkers", 256, 10'000, 1000); }},
        {"many-walkers", [&] { return walkers("walkers", 1024, 100'000, 300); }},
        {"dense-walkers", [&] { return walkers("walkers", 810, 100'000, 300); }},
        {"million-walkers", [&] { return walkers("walkers", 2048, 1'000'000, 30); }},
        {"few-walkers", [&] { return walkers("walkers", 24, 100, 50'000); }},
        {"crowd", [&] { return walkers("crowd", 256, 10'000, 1000); }},
        {"many-crowd", [&] { return walkers("crowd", 1024, 100'000, 300); }},
        {"wolves",
         [] { return Workload{"wolfsheep", "wolves-sheep-grass", 256, 10'000, 100, meadowLayout(256, 10'000)}; }}};
    return makers.contains(name) ? makers.at(name)()
                                 : Workload{"tiled", std::string(name), 0, 0, 20, {}, programOf(tiled(name, 30'000))};
}

std::size_t countOf(const Workload& work, const State& state, std::string_view className) {
    std::size_t count = 0;
    for (const std::uint32_t member : work.program->classes[work.program->classes.find(className).value()].family) {
        count += state.tables[member].size();
    }
    return count;
}

/// As the peers make it.
long long checkOf(const Workload& work, const State& state) {
    long long check = 0;
    if (work.kind != "tiled" && (work.sample == "life" || work.sample == "walkers")) {
        const Table& table =
            state.tables[work.program->classes.find(work.sample == "life" ? "Cell" : "Walker").value()];
        for (std::uint32_t row = 0; row < table.size(); ++row) {
            const Space::Cell at = state.space.cellOf(table.position(row));
            const long long cell = (work.side - 1 - at.row) * work.side + at.column;
            check += work.sample == "life"
                         ? cell + 1
                         : cell * 4 + std::lround(normalAngle(90 - table.value(row, slot::rotation)) / 90);
        }
    }
    return check;
}

/// `asInWindow` also keeps the history, and notes which rules fire with one agent watched.
Lap runMimica(const Workload& work, unsigned threads, bool asInWindow = false) {
    const SeededChance chance(1);
    State state = orFail(start(*work.program, chance));
    std::optional<History> history = asInWindow ? std::optional(History({work.program, state}, 1)) : std::nullopt;
    std::size_t agentSteps = 0;
    const auto takeSteps = [&] {
        for (int count = 0; count < work.steps; ++count) {
            const std::size_t animals = work.kind == "wolfsheep" ? countOf(work, state, "Animal") : 0;
            Activity activity{.watched = state.nextId - 1};
            const std::size_t ran = orFail(step(*work.program, state, {}, chance,
                                                {.threads = threads, .activity = history ? &activity : nullptr}));
            agentSteps += work.kind == "life" || work.kind == "cells" ? work.side * work.side
                          : work.kind == "wolfsheep"                  ? animals
                                                                      : ran;
            if (history) {
                history->record({}, state);
            }
        }
    };
    const double seconds =
        work.kind == "flock" || work.kind == "cells" ? processorSecondsFor(takeSteps) : secondsFor(takeSteps);
    return {static_cast<double>(agentSteps) / seconds, checkOf(work, state)};
}

using Runner = std::function<Lap(const Workload&)>;

Runner mimicaWith(unsigned threads, bool asInWindow = false) {
    return [=](const Workload& work) { return runMimica(work, threads, asInWindow); };
}

Runner runnerOf(const Peer& peer) {
    return [peer](const Workload& work) {
        return peer.isInstalled() ? peer.run(work.kind, work.side, work.agents, work.steps) : Lap();
    };
}

/// The median speed of each, in millions. They take turns, so that a slow minute of the machine's slows them all.
std::vector<double> race(const std::vector<std::pair<const Workload*, Runner>>& entries) {
    std::vector<std::vector<double>> speeds(entries.size());
    std::map<const Workload*, long long> checks;
    for (int round = 0; round < laps; ++round) {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const auto& [work, runner] = entries[index];
            const Lap lap = runner(*work);
            speeds[index].push_back(lap.agentStepsPerSecond / 1e6);
            if (lap.check != 0 && checks.try_emplace(work, lap.check).first->second != lap.check) {
                throw std::runtime_error("Two programs end " + work->sample + " in different states");
            }
        }
    }
    std::vector<double> medians;
    std::ranges::transform(speeds, std::back_inserter(medians), median);
    return medians;
}

double ratio(double speed, double other) {
    return other == 0 ? 0 : speed / other;
}

/// How many times as fast the first is as the second.
double duel(const Workload& one, const Runner& runner, const Workload& other, const Runner& otherRunner) {
    const std::vector<double> speeds = race({{&one, runner}, {&other, otherRunner}});
    return ratio(speeds[0], speeds[1]);
}

double heapBytesForEach(const Workload& work) {
    const auto inUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const SeededChance chance(1);
    const double before = inUse();
    State state = orFail(start(*work.program, chance));
    for (int count = 0; count < work.steps; ++count) {
        orFail(step(*work.program, state, {}, chance));
    }
    return (inUse() - before) / static_cast<double>(state.agentCount());
}

/// The same walkers, with as many walls again on each wall.
Workload withMoreWalls(const Workload& work, int times) {
    Layout layout = work.layout;
    for (int time = 1; time < times; ++time) {
        std::ranges::copy_if(work.layout.characters, std::back_inserter(layout.characters),
                             [](const Layout::Standing& one) { return one.className == "Wall"; });
    }
    return {work.kind, work.sample, work.side, work.agents, work.steps, layout};
}

Workload flockOf(int birds, int steps, ProgramPtr program) {
    return {"flock", "flocking", 0, birds, steps, {}, std::move(program)};
}

/// Prints the targets for crowds that move freely. All of them run on one thread.
void raceFlocks() {
    const Runner mimica = mimicaWith(1);
    for (const auto& [title, birds, steps] :
         {std::tuple("30,000 scattered birds", 30'000, 100), std::tuple("1,000 birds that form flocks", 1000, 2000)}) {
        const Project project = scatteredFlock(birds);
        const Workload flock = flockOf(birds, steps, programOf(project));
        const Runner plain = [&project](const Workload& work) { return plainFlock(project, work.steps); };
        printTarget(std::string(title) + ": speed / the plain loop's", duel(flock, mimica, flock, plain),
                    Bound::AtLeast, 0.6);
    }
    for (const auto& [title, sought] :
         {std::pair("The nearest", Sought::Nearest), std::pair("The nearest with a test", Sought::NearestWithTest),
          std::pair("Anyone", Sought::Anyone), std::pair("Anyone with a test", Sought::AnyoneWithTest)}) {
        const auto flock = [sought](int birds) { return flockOf(birds, 50, searchingFlock(birds, sought)); };
        printTarget(std::string(title) + ": time of 30,000 birds / 3,000, equally dense",
                    10 * duel(flock(3000), mimica, flock(30'000), mimica), Bound::AtMost, 15);
    }
}

void raceDiffusion() {
    const Workload cells{"cells", "heat", 512, 0, 500, {}, programOf(diffusingCells(512, 50, 1))};
    const Runner plain = [](const Workload& work) { return plainDiffusion(work.side, work.steps, 50, 1); };
    printTarget("Diffusion on 512 x 512 cells: speed / the plain loop's", duel(cells, mimicaWith(1), cells, plain),
                Bound::AtLeast, 0.5);
}

void runAll() {
    enum Row : std::uint8_t { Mimica, OneThread, Plain, PeersPlain, TurboWarp };
    const std::vector<std::pair<std::string, Runner>> rows{
        {"Mimica", mimicaWith(0)},
        {"Mimica, one thread", mimicaWith(1)},
        {"Plain C++ loop",
         [](const Workload& work) {
             return (work.kind == "life" ? plainLife : plainWalkers)(work.layout, work.steps);
         }},
        {"Plain C++ loop of the peers' folder", runnerOf({"The plain loop", "native", "./native"})},
        {"TurboWarp, list loops", runnerOf({"TurboWarp", "node_modules/@turbowarp", "TURBOWARP=1 node scratch.cjs"})},
        {"AgentScript", runnerOf({"AgentScript", "node_modules/agentscript", "node agentscript.cjs", 30})},
        {"Scratch, list loops", runnerOf({"Scratch", "node_modules/scratch-vm", "node scratch.cjs", 200})}};
    const std::vector<std::string> titles{"Life, 256 x 256", "10,000 walkers", "100,000 walkers"};
    const std::array works{workloadNamed("life"), workloadNamed("walkers"), workloadNamed("many-walkers")};
    std::vector<std::vector<double>> speeds;
    for (const Workload& work : works) {
        std::vector<std::pair<const Workload*, Runner>> entries;
        std::ranges::transform(rows, std::back_inserter(entries),
                               [&](const auto& row) { return std::pair(&work, row.second); });
        speeds.push_back(race(entries));
    }
    printHeader({"Millions of agent-steps a second", titles[0], titles[1], titles[2]});
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto cell = [&](std::size_t work) {
            return speeds[work][row] == 0 ? "not installed" : figure(speeds[work][row]);
        };
        printRow({rows[row].first, cell(0), cell(1), cell(2)});
    }

    printHeader({"Other samples, repeated to 30,000 characters", "Mimica", "One thread"});
    for (const char* sample : {"epidemic", "sand", "schelling", "flocking", "traffic"}) {
        const Workload work = workloadNamed(sample);
        const std::vector<double> speed = race({{&work, mimicaWith(0)}, {&work, mimicaWith(1)}});
        printRow({sample, figure(speed[0]), figure(speed[1])});
    }

    using enum Bound;
    printTargetHeader();
    for (std::size_t work = 0; work < works.size(); ++work) {
        const std::vector<double>& speed = speeds[work];
        printTarget(titles[work] + ": speed / TurboWarp's", ratio(speed[Mimica], speed[TurboWarp]), AtLeast, 1);
        printTarget(titles[work] + ": speed / the faster plain loop's",
                    speed[Mimica] / std::max(speed[Plain], speed[PeersPlain]), AtLeast, 0.25);
    }
    const Runner mimica = mimicaWith(0);
    const Workload manyCrowd = workloadNamed("many-crowd");
    printTarget("Crowd of 10,000: speed / walkers'", duel(workloadNamed("crowd"), mimica, works[1], mimica), AtLeast,
                1.0 / 3);
    printTarget("Crowd of 100,000: speed / walkers'", duel(manyCrowd, mimica, works[2], mimica), AtLeast, 1.0 / 3);
    const Workload wolves = workloadNamed("wolves");
    const Runner mesa = runnerOf({"Mesa", "mesa-env", "mesa-env/bin/python mesa_peer.py", 2});
    printTarget("Wolves, sheep and grass: speed / Mesa's", duel(wolves, mimica, wolves, mesa), AtLeast, 20);
    printTarget("100,000 walkers: speed of two threads / one", duel(works[2], mimicaWith(2), works[2], mimicaWith(1)),
                AtLeast, 1.5);
    printTarget("Crowd of 100,000: speed of two threads / one",
                duel(manyCrowd, mimicaWith(2), manyCrowd, mimicaWith(1)), AtLeast, 1.5);
    const Workload few = workloadNamed("few-walkers");
    printTarget("100 walkers: time with two threads / one", duel(few, mimicaWith(1), few, mimicaWith(2)), AtMost, 1.1);
    printTarget("Time of 100,000 walkers / 10,000, equally dense",
                10 * duel(works[1], mimica, workloadNamed("dense-walkers"), mimica), AtMost, 15);
    printTarget("10,000 walkers: time with ten times the walls / without",
                duel(works[1], mimica, withMoreWalls(works[1], 10), mimica), AtMost, 1.1);
    printTarget("10,000 walkers: time with history / without", duel(works[1], mimica, works[1], mimicaWith(0, true)),
                AtMost, 1.2);
    printTarget("100,000 walkers: time with history / without", duel(works[2], mimica, works[2], mimicaWith(0, true)),
                AtMost, 1.2);
    printTarget("A million walkers: bytes of a run for each agent", heapBytesForEach(workloadNamed("million-walkers")),
                AtMost, 150);
    raceFlocks();
    raceDiffusion();
}

} // namespace
} // namespace mimica::bench

int main(int count, char** words) {
    using namespace mimica::bench;
    try {
        if (count == 1) {
            runAll();
            return 0;
        }
        if (words[1] == std::string_view("flocks")) {
            printTargetHeader();
            raceFlocks();
            raceDiffusion();
            return 0;
        }
        // Only Mimica, for a profiler.
        printHeader({"Millions of agent-steps a second", "One thread", "All threads", "With history"});
        for (const char* name : std::span(words + 1, words + count)) {
            const Workload work = workloadNamed(name);
            const std::vector<double> speeds =
                race({{&work, mimicaWith(1)}, {&work, mimicaWith(0)}, {&work, mimicaWith(0, true)}});
            printRow({name, figure(speeds[0]), figure(speeds[1]), figure(speeds[2])});
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
