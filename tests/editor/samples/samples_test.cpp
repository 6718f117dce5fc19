#include "asmobj/visual/edit/traps.h"
#include "editor/behaviour/cards/card_widget.h"
#include "editor/behaviour/cards/rule_list.h"
#include "editor/core/document/document.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

#include <QLabel>

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Each symbol is as likely as its share of `symbols`.
std::string randomLevel(unsigned seed, std::string_view symbols, int columns, int rows) {
    std::mt19937 random(seed);
    std::string text;
    for (int cell = 0; cell < columns * rows; ++cell) {
        text += symbols[random() % symbols.size()];
        text += (cell + 1) % columns == 0 ? "\n" : "";
    }
    return text;
}

std::size_t distinctPlaces(const std::vector<Standing>& cast) {
    std::set<std::pair<double, double>> places;
    for (const Standing& one : cast) {
        places.emplace(one.position.x, one.position.y);
    }
    return places.size();
}

} // namespace

TEST_CASE("Each game is won by its recorded keys and needs no formula") {
    const std::string name = GENERATE("pacman", "sokoban", "frogger", "snake", "invaders", "platformer", "breakout",
                                      "shooter", "sorting", "quiz", "cave-run", "pong");
    CAPTURE(name);
    const std::string path = MIMICA_SOURCE_DIR "/projects/" + name + ".mimica";
    const QString keys = MIMICA_SOURCE_DIR "/tests/data/wins/" + QString::fromStdString(name) + ".keys";
    CHECK(Sandbox().run({QString::fromStdString(path), "--keys-file", keys})["outcome"] == "won");
    CHECK_THAT(fileBytes(path), !hasText("formula=\"true\""));
}

TEST_CASE("The studio opens every rule of every sample, and finds no trap in it") {
    for (const std::string& path : samplePaths()) {
        CAPTURE(path);
        Robot robot(QString::fromStdString(std::filesystem::path(path).filename()));
        CHECK_FALSE(robot.project().note.empty());
        for (const CharacterClass* type : robot.project().cardOwners()) {
            robot.window().workspace().selectClass(type->id);
            const std::vector<RuleEntry> entries = rulesOf(robot.project(), type->id, {});
            for (const Card& card : type->cards) {
                CAPTURE(type->name, card.id);
                CHECK(std::ranges::count(entries, card.id, &RuleEntry::id) == 1);
                CHECK_FALSE(trapIn(robot.project(), *type, card));
                robot.window().workspace().showCard(card.id);
                robot.settle();
                CHECK(robot.the<CardWidget>().findChildren<QLabel*>("sentence").size() == std::ssize(card.branches));
            }
        }
    }
}

TEST_CASE("Traffic settles at the flow of rule 184") {
    constexpr int cells = 60;
    const Project traffic = sample("traffic.mimica");
    for (unsigned seed = 1; seed <= 30; ++seed) {
        const std::string symbols = std::string(seed % 9 + 1, '>') + std::string(9 - seed % 9, '.');
        Game game = level(traffic, randomLevel(seed, symbols, cells, 1));
        game.wait(cells);
        const std::vector<Standing> before = game.all("Car");
        game.wait(1);
        const std::vector<Standing> after = game.all("Car");
        std::size_t moved = 0;
        for (std::size_t index = 0; index < before.size(); ++index) {
            moved += before[index] == after.at(index) ? 0 : 1;
        }
        CHECK(moved == std::min(before.size(), cells - before.size()));
    }
}

TEST_CASE("Sand is conserved and a crowd never shares a cell") {
    const Project sand = sample("sand.mimica");
    const Project crowd = sample("crowd.mimica");
    const auto grain = std::ranges::find_if(sand.legend, [&](const LegendEntry& entry) {
        return entry.placements.size() == 1 && sand.classAt(entry.placements[0].type).name == "Sand";
    });
    for (unsigned seed = 1; seed <= 20; ++seed) {
        for (Game game :
             {level(sand, randomLevel(seed, std::string(3, static_cast<char>(grain->symbol)) + "#    ", 12, 12), seed),
              level(crowd, randomLevel(seed, "#><^v....", 12, 12), seed)}) {
            const std::size_t population = game.state.agentCount();
            const std::vector<Standing> first = game.all({});
            for (int steps = 0; steps < 30; ++steps) {
                game.wait(1);
                REQUIRE(game.state.agentCount() == population);
                REQUIRE(distinctPlaces(game.all({})) == population);
            }
            CHECK(game.all({}) != first);
        }
    }
}

TEST_CASE("Each sheep feeds one wolf") {
    // With only the meal left, every change in the wolves' energy is a sheep.
    Project project = sample("wolves-sheep-grass.mimica");
    std::map<std::string, Id> ids;
    for (CharacterClass& type : project.classes) {
        ids[type.name] = type.id;
        for (Card& card : type.cards) {
            card.enabled = type.name == "Wolf";
        }
    }
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        std::mt19937 random(seed);
        std::vector<Placement<Id>>& placed = project.scenes[0].placements.edit();
        placed.clear();
        for (int count = 0; count < 60; ++count) {
            placed.push_back(
                {ids.at(count % 3 == 0 ? "Sheep" : "Wolf"), Point{random() % 4 + 0.5, random() % 4 + 0.5} * 30});
        }
        Game game{programOf(project).value(), seed};
        const State before = game.state;
        game.wait(1);
        const std::uint32_t wolves = game.program->classes.find("Wolf").value();
        const std::uint32_t energy = findVariable(game.program->classes[wolves].attributes, "energy").value();
        std::size_t fed = 0;
        for (std::uint32_t row = 0; row < before.tables[wolves].size(); ++row) {
            fed += game.state.value({wolves, row}, energy) > before.value({wolves, row}, energy) ? 1 : 0;
        }
        CHECK(fed > 0);
        CHECK(fed == 20 - game.count("Sheep"));
        CHECK(game.value("eaten") == static_cast<double>(fed));
    }
}
