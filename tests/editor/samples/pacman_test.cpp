#include "asmobj/visual/translate/translate.h"
#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/third_person.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

#include <deque>
#include <set>

using namespace mimica;
using namespace mimica::test;

namespace {

Standing at(const char* type, int column, int row, double rotation) {
    return {type, Point{column + 0.5, row + 0.5} * 30, rotation};
}

/// A careful player: the key toward the nearest vitamin, by a way that keeps two cells from every ghost.
std::string_view goodKey(const Game& game) {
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
            const Cell next{from.first + ways.at(key).first, from.second + ways.at(key).second};
            const bool isSafe = std::ranges::none_of(ghosts, [&](Cell ghost) {
                return std::abs(ghost.first - next.first) + std::abs(ghost.second - next.second) <= 2;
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
    CHECK(game.all("Ghost").front().position == game.all("Pacman").front().position);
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
