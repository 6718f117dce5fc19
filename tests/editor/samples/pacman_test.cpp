#include "asmobj/visual/translate/translate.h"
#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/editor/support/simple_mode.h"
#include "tests/editor/support/third_person.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

#include <QTest>

#include <deque>
#include <random>
#include <set>

using namespace mimica;
using namespace mimica::test;

namespace {

Standing at(const char* type, int column, int row, double rotation) {
    return {type, Point{column + 0.5, row + 0.5} * 30, rotation};
}

/// A careful player: the key toward the nearest vitamin, by a way that keeps a distance from every ghost.
std::string_view goodKey(const Game& game, int distance = 2) {
    using Cell = std::pair<int, int>;
    const auto cellsOf = [&](const char* type) {
        std::set<Cell> cells;
        for (const Standing& one : game.all(type)) {
            cells.emplace(static_cast<int>(one.position.x) / 30, static_cast<int>(one.position.y) / 30);
        }
        return cells;
    };
    const std::set<Cell> ghosts = cellsOf("Ghost");
    const std::set<Cell> vitamins = cellsOf("Vitamin");
    std::set<Cell> closed = cellsOf("Brick");
    std::deque<std::pair<Cell, std::string_view>> open{{*cellsOf("Pacman").begin(), "-"}};
    std::string_view escape = "-";
    for (; !open.empty() && !vitamins.contains(open.front().first); open.pop_front()) {
        const auto [from, first] = open.front();
        const std::array<Cell, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
        for (std::size_t key = 0; key < ways.size(); ++key) {
            const int columns = game.state.space.columns;
            const Cell next{(from.first + ways.at(key).first + columns) % columns, from.second + ways.at(key).second};
            const bool isSafe = std::ranges::none_of(ghosts, [&](Cell ghost) {
                return std::abs(ghost.first - next.first) + std::abs(ghost.second - next.second) <= distance;
            });
            if (isSafe && closed.insert(next).second) {
                escape = first == "-" ? keyNames[key] : first;
                open.emplace_back(next, escape);
            }
        }
    }
    return open.empty() ? escape : open.front().second;
}

template <typename Node>
void renameChances(Node& node, const std::map<Id, Id>& chances) {
    if constexpr (std::is_same_v<Node, Rule>) {
        std::ranges::for_each(node.expressions, [&](Expression& part) { renameChances(part, chances); });
        std::ranges::for_each(node.rules, [&](Rule& part) { renameChances(part, chances); });
    } else {
        node.id = chances.contains(node.id) ? chances.at(node.id) : node.id;
        std::ranges::for_each(node.arguments, [&](Expression& part) { renameChances(part, chances); });
    }
}

std::size_t ruleCount(const Project& project) {
    std::size_t count = 0;
    for (const CharacterClass& type : project.classes) {
        for (const Card& card : type.cards) {
            count += card.branches.size();
        }
    }
    return count;
}

} // namespace

TEST_CASE("Pacman eats as he arrives and stops at a brick") {
    Game game = level(GENERATE("pacman-paper.mimica", "pacman.mimica"), "#P.. #.");
    game.play({"-"});
    CHECK(game.all("Pacman") == std::vector{at("Pacman", 2, 0, 0)});
    CHECK(game.all("Vitamin").size() == 2);
    // A key for the way he is going already must not score twice, and a key toward a brick does nothing.
    game.play({"Right", "-", "Right", "-"});
    CHECK(game.all("Pacman") == std::vector{at("Pacman", 4, 0, 0)});
    CHECK(game.value("score") == 20);
    CHECK(game.state.outcome == Outcome::Running);
}

TEST_CASE("Pacman turns into a one-cell side corridor") {
    const std::string inside = GENERATE(" ", ".");
    Game game =
        level(GENERATE("pacman-paper.mimica", "pacman.mimica"), "#######\n###" + inside + "###\n#P....#\n#######");
    // The key is down from before the junction, as a player's would be.
    game.play({"Up", "Up", "Up"});
    CHECK(game.all("Pacman") == std::vector{at("Pacman", 3, 1, 90)});
    CHECK(game.all("Vitamin") == std::vector{at("Vitamin", 4, 2, 0), at("Vitamin", 5, 2, 0)});
    CHECK(game.value("score") == (inside == "." ? 30 : 20));
}

TEST_CASE("A ghost catches Pacman head-on at any distance") {
    const auto gap = GENERATE(range<std::size_t>(1, 5));
    const std::string wall(gap + 4, '#');
    Game game = level("pacman-paper.mimica", wall + "\n#G" + std::string(gap, ' ') + "P#\n" + wall);
    game.play(std::vector<std::string_view>(gap, "Left"));
    game.play({"-"});
    CHECK(game.state.outcome == Outcome::Lost);
}

TEST_CASE("A beginner usually gets through Pacman's first maze") {
    const ProgramPtr program = programOf(sample("pacman.mimica")).value();
    int cleared = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Game game{program, seed};
        std::mt19937 random(seed);
        std::string_view key = "-";
        while (game.state.outcome == Outcome::Running && game.state.scene == 0 && game.state.step < 2000) {
            // She sees a ghost only when it is next to her way, and one time in four keeps her finger where it is.
            key = random() % 4 == 0 ? key : goodKey(game, 1);
            game.play({key});
        }
        cleared += game.state.scene == 1 ? 1 : 0;
    }
    CHECK(cleared >= 15);
}

TEST_CASE("Pacman is made from an empty project in at most 80 gestures, and is right on the first Play") {
    const SimpleMode simple;
    Robot robot;
    const auto stroke = [&](int column, int row, int toColumn, int toRow) {
        robot.drag(robot.ground(), robot.cell(column, row), robot.cell(toColumn, toRow));
    };
    const auto teach = [&](const std::function<void()>& show, const QStringList& offers) {
        robot.press("Teach");
        show();
        std::ranges::for_each(offers, [&](const QString& offer) { robot.press(offer); });
        robot.press("Done");
    };
    for (const char* picture : {"pacman", "ghost", "vitamin", "brick"}) {
        robot.press("New");
        robot.pickPicture(picture);
        robot.press("Make it");
    }
    robot.press("Paint");
    stroke(2, 2, 14, 2);
    stroke(14, 2, 14, 8);
    stroke(14, 8, 2, 8);
    stroke(2, 8, 2, 2);
    for (const int row : {4, 6}) {
        stroke(4, row, 7, row);
        stroke(9, row, 12, row);
    }
    robot.pickInCast("Vitamin");
    stroke(4, 3, 13, 3);
    stroke(3, 5, 12, 5);
    stroke(3, 7, 12, 7);

    robot.press("New");
    robot.type("Moveable");
    robot.key(Qt::Key_Return);
    robot.dragInCast("Pacman", "Moveable");
    robot.dragInCast("Ghost", "Moveable");
    // The stand-in of the practice stage is on cell 5, 4.
    teach(
        [&] {
            stroke(5, 4, 6, 4);
            robot.pick("Unless…", {"Unless some Brick is there"});
        },
        {});

    robot.place("Ghost", 13, 5);
    robot.place("Ghost", 13, 7);
    teach([&] { robot.turn(13, 7, 0, 90); }, {"Sometimes", "Left or right"});
    robot.place("Pacman", 3, 3);
    teach([&] { stroke(3, 3, 4, 3); }, {"Eat it", "Add 1 to score"});
    teach(
        [&] {
            robot.press("When key…");
            robot.key(Qt::Key_Right);
        },
        {"Face right", "All four arrows"});
    teach([&] { robot.place("Ghost", 3, 4); }, {"Lose the game"});
    CHECK(robot.sentences() ==
          std::vector<std::string>{
              "If I touch a Ghost, lose the game.",
              "If Right is held and there is no Brick to the right, face right. The same for all four arrows.",
              "If there is a Vitamin ahead, move forward, remove the Vitamin and add 1 to score.",
              "If there is no Brick ahead, move forward."});
    robot.pickInCast("Director");
    robot.pick("+ Win", {"When no Vitamin is left"});
    CAPTURE(robot.gestures());
    CHECK(robot.gestures() <= 80);
    CHECK(robot.window().workspace().warnings().empty());

    // Down is held from the start of the corridor, and he takes the first turning.
    robot.run().pinSeed(1);
    robot.press("Step");
    QTest::keyPress(robot.window().windowHandle(), Qt::Key_Down);
    std::vector<Standing> way;
    const QObject camera;
    QObject::connect(&robot.run(), &Run::stepped, &camera,
                     [&] { way.push_back(castOf(*robot.run().program(), robot.run().state(), "Pacman").at(0)); });
    robot.press("Play");
    Robot::await("five steps", [&] { return way.size() >= 5; });
    QTest::keyRelease(robot.window().windowHandle(), Qt::Key_Down);
    CHECK(way[3] == at("Pacman", 8, 3, 0));
    CHECK(way[4] == at("Pacman", 8, 4, 270));

    std::map<Outcome, int> outcomes;
    std::set<std::pair<double, double>> haunted;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Game game{programOf(robot.project()).value(), seed};
        while (game.state.outcome == Outcome::Running && game.state.step < 1000) {
            const std::vector<Standing> ghosts = game.all("Ghost");
            // Every other player goes straight for the vitamins.
            game.play({goodKey(game, seed % 2 == 0 ? -1 : 2)});
            for (std::size_t index = 0; index < ghosts.size(); ++index) {
                const Point place = game.all("Ghost").at(index).position;
                REQUIRE((place != ghosts[index].position || game.state.outcome == Outcome::Lost));
                haunted.emplace(place.x, place.y);
            }
            REQUIRE(game.value("score") + static_cast<double>(game.count("Vitamin")) == 30);
        }
        ++outcomes[game.state.outcome];
    }
    CHECK(outcomes[Outcome::Won] >= 3);
    CHECK(outcomes[Outcome::Lost] >= 3);
    // The ghosts get to every open cell, and into no brick.
    CHECK(haunted.size() == 39);
}

TEST_CASE("A walker goes round the edge and turns right at a wall") {
    Game game = level("walkers.mimica", ".#>\n...");
    game.play({"-", "-"});
    CHECK(game.all("Walker") == std::vector{at("Walker", 0, 0, 270)});
    game.play({"-"});
    CHECK(game.all("Walker") == std::vector{at("Walker", 0, 1, 270)});
}

TEST_CASE("Pacman in third person without negation or inheritance runs identically") {
    const Project pacman = sample("pacman-paper.mimica");
    const ThirdPerson expanded = inThirdPerson(pacman);
    for (const CharacterClass& type : expanded.project.classes) {
        CHECK(expanded.project.ancestry(type.id).size() <= 2);
        for (const Card& card : type.cards) {
            CHECK(card.frame == Frame::World);
            REQUIRE(card.branches.size() == 1);
            CHECK(std::ranges::none_of(card.branches[0].conditions, &Clause::negated));
        }
    }
    const std::string manual = fileBytes(MIMICA_SOURCE_DIR "/docs/studio.md");
    CHECK_THAT(manual, hasText("**" + std::to_string(ruleCount(pacman)) + " rules**"));
    CHECK_THAT(manual, hasText("**" + std::to_string(ruleCount(expanded.project)) + " rules**"));

    // A draw depends on the id of its chance, so the copies must throw the same dice as their original.
    Environment environment = translate(expanded.project).value();
    for (ClassDefinition& definition : environment.classes) {
        renameChances(definition.earlyRule, expanded.chances);
        renameChances(definition.rule, expanded.chances);
    }
    const ProgramPtr longProgram = compile(environment).value();
    const ProgramPtr shortProgram = programOf(pacman).value();
    std::map<Outcome, int> outcomes;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Game one{shortProgram, seed};
        Game other{longProgram, seed};
        while (one.state.outcome == Outcome::Running && one.state.step < 1000) {
            CAPTURE(seed, one.state.step);
            // Every other player is careless now and then.
            const bool slips = seed % 2 == 0 && one.state.step % 3 == 0;
            const std::string_view key = slips ? keyNames[one.state.step % 5] : goodKey(one);
            one.play({key});
            other.play({key});
            for (const char* type : {"Pacman", "Ghost", "Vitamin"}) {
                REQUIRE(one.all(type) == other.all(type));
            }
            REQUIRE(one.state.worldValues == other.state.worldValues);
            REQUIRE(one.state.outcome == other.state.outcome);
        }
        ++outcomes[one.state.outcome];
    }
    CHECK(outcomes[Outcome::Won] >= 3);
    CHECK(outcomes[Outcome::Lost] >= 3);
}
