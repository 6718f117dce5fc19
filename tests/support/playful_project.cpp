#include "tests/support/playful_project.h"

#include "tests/support/card_game.h"
#include "tests/support/full_project.h"

namespace mimica::test {
namespace {

void addBallAndBat(CardGame& game) {
    const Id bat = game.addClass("Bat", {.size = {40, 6}, .followed = true});
    const Id ball = game.addClass("Ball", {.size = {8, 8}, .draggable = true}, Physics{2.5, 4});
    game.project.classAt(ball).flipBook =
        FlipBook{{game.project.pictures[0].id, game.project.pictures[1].id}, 2.5, true};
    game.place(bat, {75, 50});
    game.place(ball, {60, 20}, 325);
    game.addCard(bat, {}, {game.clause(kinds::goToPointer(), {{"way", "toward"}, {"along", "x"}, {"speed", 3.5}})});
    game.addCard(
        bat, {game.clause(kinds::pointer(), {{"does", "near"}, {"distance", 45.0}})},
        {game.clause(kinds::facePointer(), {{"way", "away"}}), game.clause(kinds::resize(), {{"percent", 7.5}})});
    game.addCard(bat, {game.key("Down")},
                 {game.clause(kinds::hide()), game.wait(0.5), game.clause(kinds::hide(), {{"how", "reveal"}}),
                  game.clause(kinds::fade(), {{"how", "set"}})});
    game.addBounce(ball, bat, true);
    game.addCard(ball, {}, {game.clause(kinds::bounce())});
    game.addCard(ball, {game.key("Up")},
                 {game.clause(kinds::leap(), {{"height", 20.0}, {"inTheAir", true}}),
                  game.clause(kinds::speed(), {{"how", "add"}, {"speed", 0.25}})});
    const Clause target = game.clause(kinds::area(), {{"class", bat}, {"range", "dropped"}});
    game.addCard(ball, {target}, {game.clause(kinds::approach(), {{"whom", target.id}, {"way", "onto"}})});
    game.addCard(ball, {game.clause(kinds::age(), {{"unit", "seconds"}, {"seconds", 10.0}})},
                 {game.clause(kinds::goToSpot(), {{"scene", game.project.scenes.back().id}, {"x", 40.0}})});
    game.addCard(
        directorId, {game.clause(kinds::every(), {{"unit", "seconds"}, {"seconds", 3.0}})},
        {game.clause(kinds::create(), {{"class", ball}, {"where", "area"}, {"left", 10.0}, {"width", 120.0}})});
}

void addQuiz(CardGame& game) {
    const Id name = game.addValue("name", std::string());
    const Id tune = game.project.scenes.front().music = game.addSound("tune");
    const Id button = game.addClass("Button");
    game.project.classAt(button).label = Label{"Ask {name} <again> {{", true, "#20a0ff"};
    game.place(button, {105, 45});
    game.addCard(button, {game.clause(kinds::clicked())},
                 {game.clause(kinds::ask(), {{"text", "Who has {score}?"}, {"variable", name}}),
                  game.clause(kinds::stopSounds())});
    game.addCard(button, {game.clause(kinds::answered(), {{"variable", name}, {"is", "other"}, {"answer", "Éva"}})},
                 {game.clause(kinds::say(), {{"text", "Hello, {name}!"}, {"unit", "seconds"}, {"seconds", 0.5}}),
                  game.clause(kinds::play(), {{"sound", tune}, {"loops", true}}), game.clause(kinds::volume()),
                  game.clause(kinds::move(), {{"x", -30.0}, {"pace", 2.0}})});
    game.addCard(button, {game.key("Q")}, {game.clause(kinds::end(), {{"text", "Goodbye, {name}."}})});
}

} // namespace

Project playfulProject() {
    CardGame game;
    game.project = fullProject();
    game.project.challenge.reset();
    game.project.scenes.back().id = game.project.newId();
    addBallAndBat(game);
    addQuiz(game);
    return game.project;
}

} // namespace mimica::test
