#include "interpreter/analysis/exploration.h"
#include "interpreter/history.h"
#include "tests/reference/comparison.h"
#include "tests/support/card_game.h"
#include "tests/support/catch.h"
#include "tests/support/playful_project.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A character goes to the pointer once that has a place, along both axes or one") {
    const auto [along, inside, outside] = GENERATE(table<std::string, Point, Point>(
        {{"both", {200, 300}, {599, 0}}, {"x", {200, 45}, {599, 45}}, {"y", {45, 300}, {45, 0}}}));
    CardGame game;
    const Id bat = game.addClass("Bat");
    game.place(bat, {45, 45});
    game.addCard(bat, {}, {game.clause(kinds::goToPointer(), {{"along", along}})});
    CardRun run(game.project);
    CHECK(run.advance().position(1) == Point{45, 45});
    CHECK(run.pointAt({200, 300}).position(1) == inside);
    CHECK(run.pointAt({900, -50}).position(1) == outside);
}

TEST_CASE("A character moves toward the pointer or away at its speed, and does not overshoot") {
    const bool flees = GENERATE(false, true);
    CardGame game;
    const Id fly = game.addClass("Fly");
    game.place(fly, {100, 100});
    game.addCard(fly, {}, {game.clause(kinds::goToPointer(), {{"way", flees ? "away" : "toward"}, {"speed", 10.0}})});
    CardRun run(game.project);
    CHECK(run.pointAt({115, 120}).position(1) == (flees ? Point{94, 92} : Point{106, 108}));
    CHECK(run.advance(4).position(1) == (flees ? Point{70, 60} : Point{115, 120}));
}

TEST_CASE("A solid that follows the pointer stops at a wall") {
    CardGame game;
    const Id bat = game.addClass("Bat", {.solid = true});
    game.place(bat, {45, 45});
    game.place(game.addClass("Wall", {.solid = true}), {195, 45});
    game.addCard(bat, {}, {game.clause(kinds::goToPointer(), {{"along", "x"}})});
    CHECK(CardRun(game.project).pointAt({400, 300}).advance().position(1) == Point{165, 45});
}

TEST_CASE("A character faces the pointer or away, and keeps its facing right under it") {
    const double away = GENERATE(0, 180);
    CardGame game;
    const Id gun = game.addClass("Gun");
    game.place(gun, {100, 100}, 10);
    game.addCard(gun, {}, {game.clause(kinds::facePointer(), {{"way", away == 0 ? "toward" : "away"}})});
    CardRun run(game.project);
    CHECK(run.give({}).rotation(1) == 10);
    CHECK(run.pointAt({150, 50}).rotation(1) == 45 + away);
    CHECK(run.pointAt({100, 200}).rotation(1) == 270 - away);
    CHECK(run.pointAt({100, 100}).rotation(1) == 270 - away);
}

TEST_CASE("A card can ask where the pointer is and what it does") {
    // The steps are: nothing, three moves, a press on the character, a drag, a drop, and nothing.
    const auto [does, wanted] = GENERATE(table<std::string, std::string>({{"touches", "....xxxx"},
                                                                          {"near", "..xxxxxx"},
                                                                          {"left", "..x....."},
                                                                          {"right", ".x......"},
                                                                          {"above", "...x...."},
                                                                          {"below", ".x......"},
                                                                          {"drags", "....xx.."},
                                                                          {"drops", "......x."},
                                                                          {"clicks", "....x..."},
                                                                          {"down", "....xx.."}}));
    CardGame game;
    const Id toy = game.addClass("Toy", {.draggable = true});
    game.place(toy, {100, 100});
    game.addCard(toy, {game.clause(kinds::pointer(), {{"does", does}})}, {game.scores()});
    CardRun run(game.project);
    std::string held;
    for (const Input& input : std::vector<Input>{{},
                                                 {.pointer = Point{200, 200}},
                                                 {.pointer = Point{10, 100}},
                                                 {.pointer = Point{100, 50}},
                                                 {.clicks = {{100, 100}}, .staysDown = true},
                                                 {.pointer = Point{300, 300}},
                                                 {.letsGo = true},
                                                 {}}) {
        const std::string before = run.worldValue();
        held += run.give(input).worldValue() == before ? '.' : 'x';
    }
    CAPTURE(does);
    CHECK(held == wanted);
}

TEST_CASE("The frontmost character is dragged by the spot that was taken, over solids and within the scene") {
    CardGame game;
    game.place(game.addClass("Toy", {.solid = true, .layer = 1, .draggable = true}, Physics{.gravity = 30}),
               {100, 435});
    game.place(game.addClass("Rug", {.draggable = true}), {100, 435});
    game.place(game.addClass("Wall", {.solid = true}), {200, 200});
    CardRun run(game.project);
    run.give({.clicks = {{110, 430}}, .staysDown = true});
    CHECK(run.pointAt({210, 195}).position(1) == Point{200, 200});
    CHECK(run.pointAt({-40, 95}).advance(10).position(1) == Point{0, 100});
    CHECK(run.position(2) == Point{100, 435});
    CHECK(run.give({.pointer = Point{310, 95}, .letsGo = true}).position(1) == Point{300, 101});
    CHECK(run.pointAt({500, 95}).position(1) == Point{300, 103});
}

TEST_CASE("A character that is dropped on another snaps onto it, once") {
    CardGame game;
    const Id toy = game.addClass("Toy", {.draggable = true});
    const Clause box = game.clause(kinds::area(), {{"class", game.addClass("Box")}, {"range", "dropped"}});
    game.addCard(toy, {box}, {game.clause(kinds::approach(), {{"whom", box.id}, {"way", "onto"}}), game.scores()});
    game.place(toy, {100, 100});
    game.place(box.reference("class"), {300, 300});
    CardRun run(game.project);
    run.give({.clicks = {{100, 100}}, .staysDown = true}).pointAt({300, 300});
    CHECK(run.give({.pointer = Point{320, 300}, .letsGo = true}).worldValue() == "0");
    run.give({.clicks = {{320, 300}}, .staysDown = true, .pointer = Point{305, 290}, .letsGo = true});
    CHECK(run.advance(3).position(1) == Point{300, 300});
    CHECK(run.worldValue() == "1");
}

TEST_CASE("Questions wait in order, and each takes only an answer that suits its value") {
    CardGame game;
    const Id name = game.addValue("name", std::string());
    const Id height = game.addValue("height", 0.0);
    game.addCard(directorId, {game.key()}, {game.clause(kinds::ask(), {{"text", "How tall?"}, {"variable", height}})});
    game.addCard(directorId, {game.key()}, {game.clause(kinds::ask(), {{"text", "Who?"}, {"variable", name}})});
    CardRun run(game.project);
    CHECK(run.give({.answer = "7"}).worldValue("height") == "0");
    REQUIRE(run.press().press().state.questions == std::vector<OpenQuestion>{{"How tall?", 2}, {"Who?", 1}});
    CHECK(run.give({.answer = GENERATE("tall", "", "nan", "inf", "1,2,3")}).state.questions.size() == 2);
    CHECK(run.give({.answer = " 1,5 "}).worldValue("height") == "1.5");
    CHECK(run.give({.answer = "\xff"}).state.questions.size() == 1);
    CHECK(run.give({.answer = " Ana, Luz "}).worldValue("name") == "Ana, Luz");
    CHECK(run.state.questions.empty());
}

TEST_CASE("A card hears of an answer once, whatever its capitals") {
    const auto [initial, right, given, points] =
        GENERATE(table<Value, std::string, std::string, int>({{std::string(), "São Tomé", "SÃO TOMÉ", 11},
                                                              {std::string(), "São Tomé", "Sao Tome", 101},
                                                              {0.0, "5", "5.0", 11},
                                                              {std::int64_t{0}, "5", "6", 101}}));
    CardGame game;
    const Id reply = game.addValue("reply", initial);
    game.addCard(directorId, {game.key()}, {game.clause(kinds::ask(), {{"variable", reply}})});
    for (const auto& [is, worth] : {std::pair("anything", 1), {"this", 10}, {"other", 100}}) {
        game.addCard(directorId, {game.clause(kinds::answered(), {{"variable", reply}, {"is", is}, {"answer", right}})},
                     {game.scores(worth)});
    }
    CHECK(CardRun(game.project).press().give({.answer = given}).advance(3).worldValue() == std::to_string(points));
}

TEST_CASE("The history replays drags and answers") {
    CardRun run(playfulProject());
    History history({run.program, run.state}, 1);
    std::vector<Input> inputs(40);
    inputs[0] = {.clicks = {{60, 20}}, .staysDown = true};
    inputs[10].pointer = Point{20, 30};
    inputs[20].letsGo = true;
    inputs[22].clicks = {{105, 45}};
    inputs[35].answer = "Ana";
    std::vector<std::vector<std::string>> seen;
    for (const Input& input : inputs) {
        history.record(input, run.give(input).state);
        seen.push_back(reference::describe(*run.program, run.state));
    }
    CHECK(history.at(18).state.pointer.held != 0);
    CHECK(history.at(34).state.questions.size() == 1);
    CHECK(run.worldValue("name") == "Ana");
    for (std::size_t number = 1; number <= seen.size(); ++number) {
        CHECK(reference::describe(*run.program, history.at(number).state) == seen[number - 1]);
    }
}

TEST_CASE("Explore does not say no where only the pointer, a drag or an answer can win") {
    using Gap = ExplorationResult::Gap;
    CardGame game;
    const Id hero = game.addClass("Hero");
    const Id coin = game.addClass("Coin");
    game.place(hero, {15, 15});
    game.place(coin, {105, 15});
    game.addCard(hero, {game.touch(coin)}, {game.clause(kinds::end())});
    Gap gap = Gap::Pointer;
    SECTION("with none of them it does") {
        gap = Gap::None;
    }
    SECTION("following") {
        game.addCard(hero, {}, {game.clause(kinds::goToPointer())});
    }
    SECTION("pointing") {
        game.addCard(hero, {game.clause(kinds::pointer())}, {game.clause(kinds::end())});
    }
    SECTION("dragging") {
        game.project.classAt(coin).body->draggable = true;
    }
    SECTION("answering") {
        gap = Gap::Answers;
        game.addCard(hero, {}, {game.clause(kinds::ask(), {{"variable", game.score}})});
        game.addCard(hero, {game.clause(kinds::answered(), {{"variable", game.score}})}, {game.clause(kinds::end())});
    }
    const ProgramPtr program = CardRun(game.project).program;
    const ExplorationResult result = explore({.program = program}, {}).finish().value();
    CHECK(result.gap == gap);
    CHECK(result.answer == (gap == Gap::None ? std::optional(false) : std::nullopt));
    // Nor does it say that the player is stuck.
    const ExplorationResult stuck =
        explore({.program = program, .question = ExplorationQuery::Question::Stuck}, {}).finish().value();
    CHECK(stuck.answer == (gap == Gap::None ? std::optional(true) : std::nullopt));
}
