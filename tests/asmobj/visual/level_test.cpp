#include "asmobj/model/syntax.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/levels/level.h"
#include "tests/support/catch.h"

using namespace mimica;

namespace {

const NamedLegend plainLegend{{U'.'}, {U'#', {{"Wall"}}}, {U'é', {{"Goal"}, {"Box", {}, 90}}}};

/// The level's size and characters, or where it was refused.
std::string understood(std::string_view bytes, const NamedLegend& legend = plainLegend) {
    const Result<NamedScene> scene = readLevel(bytes, legend, 10, NamedScene());
    if (!scene) {
        return "refused at " + std::to_string(scene.error().position.line) + ":" +
               std::to_string(scene.error().position.column);
    }
    std::string text = std::to_string(scene->columns) + "x" + std::to_string(scene->rows);
    for (const auto& placement : *scene->placements) {
        text += " " + placement.type + "@" + toText(placement.position.x) + "," + toText(placement.position.y);
    }
    return text;
}

Problem problemOf(std::string_view bytes, const NamedLegend& legend = plainLegend) {
    const Result<NamedScene> scene = readLevel(bytes, legend, 10, NamedScene());
    REQUIRE_FALSE(scene);
    return scene.error().problem;
}

} // namespace

TEST_CASE("A level places its characters in reading order and pads short rows") {
    CHECK(understood(".é#\n\n #") == "3x3 Goal@15,5 Box@15,5 Wall@25,5 Wall@15,25");
}

TEST_CASE("A level replaces only the size and the characters of its scene") {
    const NamedScene old{"Pond", 9, 9, Edges::Wrap, "#0000ff", Shared(std::vector<Placement<std::string>>{{"Frog"}})};
    NamedScene expected = old;
    expected.columns = expected.rows = 1;
    expected.placements.edit() = {{"Goal", {15, 15}}, {"Box", {15, 15}, 90}};
    CHECK(readLevel("é", plainLegend, 30, old).value() == expected);
}

TEST_CASE("A level reads the same from any editor") {
    const std::string bytes =
        GENERATE("#.\n.#", "#.\r\n.#\r\n", "#.\r.#\r", "\xEF\xBB\xBF#.\n.#\n", "#.  \n.# \n \n\n");
    CHECK(understood(bytes) == "2x2 Wall@5,5 Wall@15,15");
}

TEST_CASE("Spaces are cells where the legend has them") {
    CHECK(understood("#  \n   \n\n", {{U' '}, {U'#', {{"Wall"}}}}) == "3x2 Wall@5,5");
    CHECK(understood("  ", {{U' ', {{"Grass"}}}}) == "2x1 Grass@5,5 Grass@15,5");
}

TEST_CASE("A bad level is refused where it goes wrong") {
    CHECK(problemOf("#\néx") == Problem::UnknownSymbol);
    CHECK(understood("#\néx") == "refused at 2:2");
    CHECK(problemOf("#\n#\xE9") == Problem::BadEncoding);
    CHECK(understood("#\n#\xE9") == "refused at 2:2");
    CHECK(problemOf("") == Problem::EmptyLevel);
    CHECK(problemOf(" \n\n") == Problem::EmptyLevel);
}

TEST_CASE("A level's size is bounded on both sides") {
    const std::string row(limits::sceneCells, '.');
    const std::string column = std::string(limits::sceneCells - 1, '\n') + ".";
    CHECK(understood(row) == "4096x1");
    CHECK(understood(column) == "1x4096");
    CHECK(problemOf(row + ".") == Problem::LevelTooLarge);
    CHECK(problemOf("\n" + column) == Problem::LevelTooLarge);

    const NamedLegend crowds{{U'k', std::vector<Placement<std::string>>(1000, {"Ant"})}, {U'a', {{"Ant"}}}};
    const std::string fullest(limits::agents / 1000, 'k');
    CHECK(readLevel(fullest, crowds, 10, NamedScene()).value().placements->size() == limits::agents);
    CHECK(problemOf(fullest + "a", crowds) == Problem::LevelTooLarge);
}

TEST_CASE("Titles and comments are no part of a level") {
    const std::string bytes =
        GENERATE("My first level\n\n#.\n.#\n", "!Name: x\n!\n#.\n!half way\n.#",
                 "; 1\r\n\r\n#.\r\n.#\r\nAuthor: A. N. Other\r\n\r\n", "#.\n.#\nComment:\n## ##\nComment-End:\n");
    CHECK(understood(bytes) == "2x2 Wall@5,5 Wall@15,15");
    CHECK(understood("Title\n##\nxy\n##") == "refused at 3:1");
    CHECK(understood("; 1\n\n##\n#x\n") == "refused at 4:2");
    CHECK(understood("only words") == "refused at 1:1");
}

TEST_CASE("A collection's levels are counted from one and have titles") {
    const NamedLegend legend{{U' '}, {U'#', {{"Wall"}}}};
    const std::string bytes =
        "A set of mazes\n\n; First\n\n#\n \t\n##\nTitle: Second\nAuthor: Me\n\nThird one\n###\n\n####\n";
    std::vector<std::string> titles;
    for (const LevelText& level : splitLevels(bytes, U" #")) {
        titles.push_back(level.title);
        CHECK(readLevel(bytes, legend, 10, NamedScene(), titles.size()).value().placements->size() == titles.size());
    }
    CHECK(titles == std::vector<std::string>{"First", "Second", "Third one", ""});
    CHECK(readLevel(bytes, legend, 10, NamedScene(), 5).error().arguments == std::vector<std::string>{"5", "4"});
}
