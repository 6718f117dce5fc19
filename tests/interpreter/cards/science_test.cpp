#include "tests/support/card_game.h"
#include "tests/support/catch.h"

#include <numeric>
#include <set>

using namespace mimica;
using namespace mimica::test;
using sandbox::cell;

namespace {

struct Field : CardGame {
    Id addOwn(Id type, std::string name, Value initial, bool holdsCharacter = false) {
        const Id id = project.newId();
        project.classAt(type).attributes.push_back(
            {.id = id, .name = std::move(name), .initial = std::move(initial), .holdsCharacter = holdsCharacter});
        return id;
    }

    Id addCells(CellValue cells, const std::map<std::pair<int, int>, double>& amounts = {}) {
        const Id id = addValue("heat", 0.0);
        project.variables.back().cells = std::move(cells);
        for (const auto& [where, amount] : amounts) {
            project.scenes[0].paint.edit().push_back({id, where.first, where.second, 1, amount});
        }
        return id;
    }

    void placeWith(Id type, Point position, Id attribute, const std::string& value) {
        place(type, position);
        project.scenes[0].placements.edit().back().settings.push_back({attribute, value});
    }

    Clause setTo(Id variable, const std::string& formula, Id who = Id::None, const std::string& how = "set") {
        return clause(kinds::change(), {{"who", who}, {"variable", variable}, {"how", how}})
            .setFormula("value", formula);
    }
};

std::string stored(Id variable) {
    return "[" + std::to_string(numberOf(variable)) + "]";
}

std::string stored(const Clause& area, const std::string& part) {
    return "[" + std::to_string(numberOf(area.id)) + "." + part + "]";
}

std::string stored(const Clause& area, Id attribute) {
    return stored(area, std::to_string(numberOf(attribute)));
}

double amountOn(const CardRun& run, int column, int row) {
    return run.state.cells.at(0).values()[row * run.state.space.columns + column];
}

} // namespace

TEST_CASE("A move and a turn go by a value, in cells and degrees") {
    Field game;
    const Id stride = game.addValue("stride", 2.5);
    const Id bug = game.addClass("Bug");
    game.place(bug, cell(1, 5), 90);
    game.addCard(bug, {},
                 {game.clause(kinds::move()).setFormula("x", stored(stride)),
                  game.clause(kinds::turn(), {{"first", false}}).setFormula("angle", stored(stride) + " * 4")})
        .frame = Frame::FirstPerson;
    CardRun run(game.project);
    CHECK(run.advance().position(1) == cell(1, 5) + Point{0, -75});
    CHECK(run.rotation(1) == 100);
}

TEST_CASE("A random distance is drawn once, so the move keeps its direction") {
    Field game;
    const Id bug = game.addClass("Bug");
    game.place(bug, {100, 300}, 45);
    game.addCard(bug, {}, {game.clause(kinds::move()).setFormula("x", "randomReal(0.1, 1)")}).frame =
        Frame::FirstPerson;
    CardRun run(game.project);
    std::set<double> strides;
    for (int count = 0; count < 8; ++count) {
        const Point before = run.position(1);
        const Point way = run.advance().position(1) - before;
        CHECK(way.x == -way.y);
        strides.insert(way.x);
    }
    CHECK(strides.size() == 8);
}

TEST_CASE("The cell ahead holds exactly one of a full grid, at any angle and from any place") {
    Field game;
    const Id tile = game.addClass("Tile");
    const Id ant = game.addClass("Ant");
    game.project.scenes[0].fills.push_back(
        {.type = tile, .amount = 100, .unit = FillUnit::Percent, .sharesCells = true});
    for (int angle = 0; angle < 360; ++angle) {
        game.place(ant, {100 + angle * 0.75, 200 + angle % 31 * 1.0}, angle);
    }
    const Clause one = game.clause(kinds::area(), {{"class", tile}, {"x", 30.0}, {"amount", "equal"}, {"number", 1.0}});
    game.addCard(ant, {one}, {game.scores()}).frame = Frame::FirstPerson;
    CHECK(CardRun(game.project).advance().worldValue() == "360");
}

TEST_CASE("Those found are summed up, and the one with most or least is picked") {
    Field game;
    const Id result = game.addValue("result", 0.0);
    const Id judge = game.addClass("Judge");
    const Id coin = game.addClass("Coin");
    const Id worth = game.addOwn(coin, "worth", std::int64_t{0});
    game.place(judge, cell(5, 5));
    game.placeWith(coin, cell(6, 5), worth, "2");
    game.placeWith(coin, cell(5, 3), worth, "9");
    game.placeWith(coin, cell(4, 5), worth, "1");
    game.placeWith(coin, cell(15, 5), worth, "100");
    Clause near = game.clause(kinds::area(), {{"class", coin}, {"range", "within"}, {"distance", 90.0}});

    SECTION("all of them") {
        const auto [function, expected] = GENERATE(table<std::string, std::string>(
            {{"sum", "12"}, {"mean", "4"}, {"min", "1"}, {"max", "9"}, {"count", "3"}}));
        near.set("amount", "every");
        game.addCard(judge, {near}, {game.setTo(result, function + "(" + stored(near, worth) + ")")});
        CHECK(CardRun(game.project).advance().worldValue("result") == expected);
    }
    SECTION("one of them") {
        const auto [best, gone] = GENERATE(table<std::string, AgentId>({{"most", 3}, {"least", 4}}));
        near.set("best", best).setFormula("rank", stored(near, worth));
        game.addCard(judge, {near}, {game.clause(kinds::remove(), {{"who", near.id}})});
        CardRun run(game.project);
        CHECK(!run.advance().has(gone));
        CHECK(run.state.agentCount() == 4);
    }
}

TEST_CASE("The mean of two facings either side of zero lies between them") {
    Field game;
    const Id result = game.addValue("result", 0.0);
    const Id judge = game.addClass("Judge");
    const Id bird = game.addClass("Bird");
    game.place(judge, cell(5, 5));
    game.place(bird, cell(6, 5), 350);
    game.place(bird, cell(7, 5), 30);
    const Clause all = game.clause(kinds::area(), {{"class", bird}, {"range", "anywhere"}, {"amount", "every"}});
    game.addCard(judge, {all}, {game.setTo(result, "round(mean(" + stored(all, "facing") + "))")});
    CHECK(CardRun(game.project).advance().worldValue("result") == "10");
}

TEST_CASE("A cell value spreads to eight neighbours, keeps its total at an edge, and fades") {
    Field game;
    const double fading = GENERATE(0, 25);
    game.addCells({.diffusion = {40}, .evaporation = {fading}}, {{{5, 5}, 80}, {{0, 0}, 80}});
    CardRun run(game.project);
    run.advance();
    const double kept = 1 - fading / 100;
    CHECK(amountOn(run, 5, 5) == 48 * kept);
    CHECK(amountOn(run, 4, 6) == 4 * kept);
    CHECK(amountOn(run, 0, 0) == 68 * kept);
    CHECK(amountOn(run, 7, 5) == 0);
    CHECK(std::stod(run.worldValue("heat")) == 160 * kept);
}

TEST_CASE("Characters test and change the cell that they stand on, and their additions all count") {
    Field game;
    const Id heat = game.addCells({}, {{{2, 2}, 5}});
    const Id stove = game.addClass("Stove");
    for (const Point place : {cell(2, 2), cell(2, 2), cell(3, 2)}) {
        game.place(stove, place);
    }
    game.addCard(stove, {game.clause(kinds::compare(), {{"variable", heat}, {"relation", "greater"}, {"value", "1"}})},
                 {game.setTo(heat, "10", Id::None, "add")});
    CardRun run(game.project);
    run.advance();
    CHECK(amountOn(run, 2, 2) == 25);
    CHECK(amountOn(run, 3, 2) == 0);
}

TEST_CASE("A character steps uphill until it is on the top") {
    Field game;
    const Id heat = game.addCells({}, {{{3, 3}, 1}, {{4, 3}, 2}, {{5, 4}, 3}, {{4, 2}, 1}});
    const Id bug = game.addClass("Bug");
    game.place(bug, cell(2, 2));
    game.addCard(bug, {}, {game.clause(kinds::follow(), {{"variable", heat}, {"looks", "around"}})});
    CardRun run(game.project);
    for (const Point place : {cell(3, 3), cell(4, 3), cell(5, 4), cell(5, 4)}) {
        CHECK(run.advance().position(1) == place);
    }
}

TEST_CASE("One card on the parent gives each species young of its own kind, with its values and a mutation") {
    Field game;
    const Id animal = game.addClass("Animal");
    const Id size = game.addOwn(animal, "bulk", std::int64_t{1});
    game.placeWith(game.addClass("Cat", {}, {}, animal), cell(1, 1), size, "4");
    game.placeWith(game.addClass("Cow", {}, {}, animal), cell(1, 5), size, "50");
    const Clause birth = game.clause(kinds::create(), {{"class", animal}, {"own", true}, {"x", 30.0}});
    game.addCard(animal, {}, {birth, game.setTo(size, "2", birth.id, "add")});
    CardRun run(game.project);
    run.advance();
    CHECK(run.agent(3).table == run.agent(1).table);
    CHECK(run.agent(4).table == run.agent(2).table);
    CHECK(run.value(3, "bulk") == "6");
    CHECK(run.value(4, "bulk") == "52");
}

TEST_CASE("A subclass has its own starting values, and a scatter keeps to its region") {
    Field game;
    const Id animal = game.addClass("Animal");
    const Id energy = game.addOwn(animal, "energy", std::int64_t{1});
    const Id wolf = game.addClass("Wolf", {}, {}, animal);
    game.project.classAt(wolf).starts = {{energy, "randomInteger(10, 12)", true}};
    game.place(animal, cell(0, 0));
    game.placeWith(wolf, cell(1, 0), energy, "77");
    game.project.scenes[0].fills.push_back(
        {.type = wolf, .amount = 100, .unit = FillUnit::Percent, .region = Region{4, 5, 6, 5}});
    const CardRun run(game.project);
    REQUIRE(run.state.agentCount() == 32);
    CHECK(run.value(1, "energy") == "1");
    CHECK(run.value(2, "energy") == "77");
    std::set<std::string> drawn;
    for (AgentId id = 3; id <= 32; ++id) {
        drawn.insert(run.value(id, "energy"));
    }
    CHECK(drawn == std::set<std::string>{"10", "11", "12"});
    CHECK(run.position(3) == cell(4, 5));
    CHECK(run.position(32) == cell(9, 9));
}

TEST_CASE("A character that is remembered is found again from afar, until it is gone") {
    Field game;
    const Id dog = game.addClass("Dog");
    const Id cat = game.addClass("Cat");
    const Id target = game.addOwn(dog, "target", std::int64_t{0}, true);
    game.place(dog, cell(1, 1));
    game.place(cat, cell(2, 1));
    game.place(cat, cell(9, 9));
    const Clause seen = game.clause(kinds::area(), {{"class", cat}, {"x", 30.0}});
    game.addCard(dog, {seen}, {game.clause(kinds::remember(), {{"variable", target}, {"whom", seen.id}})});
    game.addCard(cat, {}, {game.clause(kinds::move(), {{"x", 30.0}})});
    const Clause held = game.clause(kinds::area(), {{"class", cat}, {"range", "held"}, {"variable", target}});
    game.addCard(dog, {held, game.key()}, {game.clause(kinds::remove(), {{"who", held.id}}), game.scores()});
    CardRun run(game.project);
    run.advance(5);
    run.press().press();
    CHECK(!run.has(2));
    CHECK(run.has(3));
    CHECK(run.worldValue() == "1");
}

TEST_CASE("A pen draws each move while it is down") {
    Field game;
    const Id turtle = game.addClass("Turtle");
    game.place(turtle, cell(1, 1));
    game.addCard(turtle, {game.key("D")}, {game.clause(kinds::pen(), {{"how", "down"}})});
    game.addCard(turtle, {game.key("U")}, {game.clause(kinds::pen(), {{"how", "up"}})});
    game.addCard(turtle, {game.key("Right")}, {game.clause(kinds::move(), {{"x", 30.0}})});
    CardRun run(game.project);
    run.press("Right").press("D").press("Right").press("U").press("Right");
    std::vector<std::pair<Point, Point>> drawn;
    run.state.trails.forEach(
        [&](const auto& stretch) { drawn.emplace_back(stretch.from, stretch.from + stretch.way); });
    CHECK(drawn == std::vector{std::pair(cell(2, 1), cell(3, 1))});
}
