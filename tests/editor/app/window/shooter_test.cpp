#include "editor/core/document/document.h"
#include "interpreter/step.h"
#include "stage/render/stage_frame.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/editor/support/simple_mode.h"
#include "tests/support/catch.h"

#include <QAbstractButton>

using namespace mimica;
using namespace mimica::test;

namespace {

void typeLabel(Robot& robot, int column, int row, const QString& text) {
    robot.press("Text");
    robot.click(robot.ground(), robot.cell(column, row));
    robot.type(text);
}

void showRule(Robot& robot, const std::function<void()>& show, const QStringList& offers = {}) {
    robot.press("Teach");
    show();
    for (const QString& offer : offers) {
        robot.press(offer);
    }
    robot.press("Done");
}

void addShooterCast(Robot& robot) {
    for (const char* picture : {"alien", "shot", "ship", "cloud"}) {
        robot.press("New");
        robot.pickPicture(picture);
        if (std::string_view(picture) == "alien") {
            robot.press("Flip-book");
        }
        robot.press("Make it");
    }
}

/// On a practice stage, the character stands on cell 5, 4.
void teachShooterRules(Robot& robot) {
    const auto dragTo = [&robot](int row) {
        return [&robot, row] { robot.drag(robot.ground(), robot.cell(5, 4), robot.cell(5, row)); };
    };
    robot.place("Cloud", 0, 0);
    showRule(robot, [&] { robot.place("Alien", 3, 0); }, {"Anywhere along the top", "Every second"});
    robot.pickInCast("Alien");
    showRule(robot, dragTo(5));
    showRule(robot, dragTo(8), {"When I reach that edge", "I disappear", "Take 1 from lives"});
    robot.place("Ship", 10, 13);
    const auto whenKey = [&robot](int key) {
        robot.press("When key…");
        robot.key(key);
    };
    showRule(robot, [&] { whenKey(Qt::Key_Right); }, {"Move right", "Just Left and Right"});
    showRule(robot, [&] {
        whenKey(Qt::Key_Space);
        robot.place("Shot", 10, 12);
    });
    robot.pickInCast("Shot");
    showRule(robot, dragTo(3));
    showRule(robot, [&] { robot.place("Alien", 5, 3); }, {"The Alien disappears", "I disappear", "Add 1 to score"});
}

void directShooter(Robot& robot) {
    const auto goToLastScene = [&robot] {
        robot.pickOnCard("+ Action", {"Game", "Go to a scene, or start again"});
        robot.press("OK");
    };
    robot.pickInCast("Director");
    robot.openCard(0);
    robot.press("lose the game");
    robot.press("Remove");
    goToLastScene();
    robot.pick("Empty rule", {"For the scene “Scene 2”"});
    robot.pickOnCard("+ Condition", {"Time", "Every few seconds"});
    robot.press("OK");
    robot.pickOnCard("+ Action", {"Change a value", "New value…"});
    robot.type("time");
    robot.set("Starts at", "20");
    robot.press("Make it");
    robot.press("OK");
    robot.pick("Empty rule", {"For the scene “Scene 2”"});
    robot.pickOnCard("+ Condition", {"A value", "time"});
    robot.press("OK");
    goToLastScene();
}

/// Steers under the lowest alien, and fires.
std::string_view shooterKey(const Game& game) {
    const std::vector<Standing> aliens = game.all("Alien");
    const double way = aliens.empty() ? 0 : aliens.front().position.x - game.all("Ship").at(0).position.x;
    return way > 20 ? "Right" : way < -20 ? "Left" : "Space";
}

} // namespace

TEST_CASE("A whole shooter is made from an empty project in at most 150 gestures") {
    const SimpleMode simple;
    Robot robot;
    typeLabel(robot, 10, 7, "Start");
    robot.press("Button");
    robot.key(Qt::Key_Return);
    robot.pick("Scenes", {"New Scene"});
    robot.pick("Scenes", {"New Scene"});
    typeLabel(robot, 10, 7, "Game over! Score: ");
    robot.pick("Value", {"score"});
    robot.key(Qt::Key_Return);
    robot.pick("Scenes", {"Scene 2"});
    robot.press("Settings");
    robot.pick("No music", {"spacey"});
    robot.press("Done");
    addShooterCast(robot);
    teachShooterRules(robot);
    directShooter(robot);
    robot.pick("Scenes", {"Scene 1"});
    robot.click(robot.ground(), robot.cell(10, 7));
    showRule(robot, [] {}, {"Go to “Scene 2”"});
    CAPTURE(robot.gestures());
    CHECK(robot.gestures() <= 150);
    CHECK(robot.classNamed("Alien").flipBook);

    const bool plays = GENERATE(true, false);
    Game game{programOf(robot.project()).value()};
    game.wait(10);
    CHECK(game.state.scene == 0);
    REQUIRE(step(*game.program, game.state, {.clicks = {{315, 225}}}, SeededChance(1)));
    REQUIRE(game.state.scene == 1);
    CHECK(game.program->environment.sounds.at(game.state.music.value()).name == "spacey");
    while (game.state.scene == 1 && game.state.step < 1000) {
        game.play({plays ? shooterKey(game) : "-"});
    }
    REQUIRE(game.state.scene == 2);
    CHECK((game.value("score") > 0) == plays);
    CHECK((game.value("lives") == 0 || game.value("time") == 0));
    CHECK(game.value("time") < 20);
    const QString shown = StageFrame::of(*game.program, game.state).at({315, 225})->sprite.lettering->text;
    CHECK(shown == QString("Game over! Score: %1").arg(game.value("score")));
}
