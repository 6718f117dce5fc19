#include "tests/bench/workloads.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "tests/support/file_bytes.h"

#include <algorithm>
#include <random>
#include <utility>

namespace mimica::bench {
namespace {

class Numbers {
public:
    int below(int count) { return static_cast<int>(mEngine() % static_cast<unsigned>(count)); }

private:
    std::minstd_rand mEngine{42};
};

Project load(std::string_view sample) {
    return std::get<Project>(orFail(readXml(test::fileBytes(samplePath(sample)))));
}

} // namespace

Layout lifeLayout(int side) {
    Numbers numbers;
    Layout layout{side};
    for (int cell = 0; cell < side * side; ++cell) {
        if (numbers.below(100) < 35) {
            layout.characters.push_back({"Cell", cell});
        }
    }
    return layout;
}

Layout walkersLayout(int side, int walkers, bool apart) {
    Numbers numbers;
    Layout layout{side};
    std::vector<bool> taken(static_cast<std::size_t>(side * side));
    for (int cell = 0; cell < side * side; ++cell) {
        if (numbers.below(100) < 20) {
            taken[cell] = true;
            layout.characters.push_back({"Wall", cell});
        }
    }
    while (walkers > 0) {
        if (const int cell = numbers.below(side * side); !taken[cell]) {
            taken[cell] = apart;
            layout.characters.push_back({"Walker", cell, numbers.below(4)});
            --walkers;
        }
    }
    return layout;
}

Layout meadowLayout(int side, int animals) {
    Numbers numbers;
    Layout layout{side};
    for (int cell = 0; cell < side * side; ++cell) {
        layout.characters.push_back({numbers.below(2) == 0 ? "Grass" : "Dirt", cell});
    }
    for (int animal = 0; animal < animals; ++animal) {
        const bool isWolf = animal % 5 == 0;
        layout.characters.push_back({isWolf ? "Wolf" : "Sheep", numbers.below(side * side), numbers.below(4),
                                     1 + numbers.below(isWolf ? 26 : 10)});
    }
    return layout;
}

std::string samplePath(std::string_view name) {
    return std::string(MIMICA_SOURCE_DIR "/projects/").append(name).append(".mimica");
}

Project projectOf(std::string_view sample, const Layout& layout) {
    Project project = load(sample);
    Id energy = Id::None;
    for (const CharacterClass& type : project.classes) {
        const auto found = std::ranges::find(type.attributes, "energy", &Variable::name);
        energy = found == type.attributes.end() ? energy : found->id;
    }
    std::vector<Placement<Id>> placements;
    for (const Layout::Standing& one : layout.characters) {
        // The peers count rows upwards, so the scene is theirs turned over.
        const auto [row, column] = std::div(one.cell, layout.side);
        Placement<Id>& placement = placements.emplace_back();
        placement.type = std::ranges::find(project.classes, one.className, &CharacterClass::name)->id;
        placement.position = Point{column + 0.5, layout.side - row - 0.5} * project.grid;
        placement.rotation = normalAngle(90 - 90 * one.direction);
        if (one.energy) {
            placement.settings.push_back({energy, std::to_string(*one.energy)});
        }
    }
    project.scenes.resize(1);
    project.scenes[0].columns = project.scenes[0].rows = layout.side;
    project.scenes[0].placements = Shared(std::move(placements));
    return project;
}

Project tiled(std::string_view sample, std::size_t characters) {
    Project project = load(sample);
    Scene& scene = project.scenes.front();
    const std::vector<Placement<Id>> tile = std::exchange(scene.placements.edit(), {});
    const auto times =
        static_cast<int>(std::ceil(std::sqrt(static_cast<double>(characters) / static_cast<double>(tile.size()))));
    for (int copy = 0; copy < times * times; ++copy) {
        const auto [down, across] = std::div(copy, times);
        for (Placement<Id> placement : tile) {
            placement.position =
                placement.position + Point{1.0 * across * scene.columns, 1.0 * down * scene.rows} * project.grid;
            scene.placements.edit().push_back(std::move(placement));
        }
    }
    scene.columns *= times;
    scene.rows *= times;
    return project;
}

Project scatteredFlock(int birds) {
    Project project = load("flocking");
    Scene& scene = project.scenes.front();
    const std::vector<Placement<Id>> sample = std::exchange(scene.placements.edit(), {});
    const double cellsForEach = scene.columns * scene.rows / static_cast<double>(sample.size());
    scene.columns = scene.rows = static_cast<int>(std::sqrt(cellsForEach * birds));
    const auto side = static_cast<int>(scene.columns * project.grid);
    Numbers numbers;
    for (int bird = 0; bird < birds; ++bird) {
        Placement<Id>& placement = scene.placements.edit().emplace_back(sample.front());
        placement.position = {1.0 * numbers.below(side), 1.0 * numbers.below(side)};
        placement.rotation = numbers.below(360);
    }
    return project;
}

ProgramPtr searchingFlock(int birds, Sought sought) {
    using namespace build;
    Project project = scatteredFlock(birds);
    std::ranges::find(project.classes, "Bird", &CharacterClass::name)->cards.resize(1);
    Environment environment = orFail(translate(project));

    const std::vector<std::pair<std::string, Expression>> ends{{"from", variable("this")}, {"to", variable("other")}};
    Expression search = external("Anywhere", {{"found", variable("other")}});
    if (sought == Sought::NearestWithTest || sought == Sought::AnyoneWithTest) {
        search = allOf({search, call("less", {location("other", "rotation"), number(180)})});
    }
    if (sought == Sought::Nearest || sought == Sought::NearestWithTest) {
        search = call("lowest", {variable("other"), search, external("Distance", ends)});
    }
    const Expression rotation = location("this", "rotation");
    const Expression turn =
        call("clamp", {call("angleBetween", {rotation, external("Bearing", ends)}), number(-3), number(3)});
    Rule& rule = std::ranges::find(environment.classes, "Bird", &ClassDefinition::name)->rule;
    rule = block({rule, choose("other", "Bird", conditional(search, add(rotation, turn)))});
    return orFail(compile(environment));
}

Project diffusingCells(int side, double diffusion, double evaporation) {
    Project project = Project::blank("Plate");
    project.variables.push_back({.id = project.newId(), .name = "heat", .initial = 0.0});
    project.variables.back().cells = {.diffusion = {diffusion}, .evaporation = {evaporation}, .startsUpTo = 100};
    project.scenes[0].columns = project.scenes[0].rows = side;
    project.scenes[0].edges = Edges::Wrap;
    return project;
}

ProgramPtr programOf(const Project& project) {
    return orFail(compile(orFail(translate(project))));
}

} // namespace mimica::bench
