#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/editor/support/simple_mode.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("The tutorial's steps make a game that can be won and lost") {
    const std::string tutorial = fileBytes(MIMICA_SOURCE_DIR "/docs/tutorial.md");
    const SimpleMode simple;
    Robot robot;
    const auto teach = [&](const std::function<void()>& show, const QStringList& offers = {}) {
        robot.press("Teach");
        show();
        for (const QString& offer : offers) {
            CHECK_THAT(tutorial, hasText("**" + offer.toStdString() + "**"));
            robot.press(offer);
        }
        robot.press("Done");
    };
    const auto forwardFrom = [&](int column, int row) {
        return [=, &robot] { robot.drag(robot.ground(), robot.cell(column, row), robot.cell(column + 1, row)); };
    };
    robot.makeClass("Frog", "frog");
    robot.place("Frog", 8, 7);
    teach(forwardFrom(8, 7));
    teach(
        [&] {
            robot.press("When key…");
            robot.key(Qt::Key_Right);
        },
        {"Face right", "All four arrows"});

    robot.makeClass("Apple", "apple");
    robot.place("Apple", 9, 7);
    robot.place("Apple", 10, 5);
    robot.click(robot.ground(), robot.cell(8, 7));
    teach(forwardFrom(8, 7), {"Eat it", "Add 1 to score"});

    robot.makeClass("Bee", "bee");
    robot.place("Bee", 2, 2);
    teach(forwardFrom(2, 2));
    teach([&] { robot.turn(2, 2, 0, 90); }, {"Sometimes", "Left or right"});
    robot.click(robot.ground(), robot.cell(8, 7));
    teach([&] { robot.place("Bee", 8, 8); }, {"Lose the game"});
    robot.pickInCast("Director");
    robot.pick("+ Win", {"When no Apple is left"});

    const ProgramPtr program = programOf(robot.project()).value();
    Game quick{program};
    quick.play({"-", "-", "Up", "-"});
    CHECK(quick.value("score") == 2);
    CHECK(quick.state.outcome == Outcome::Won);
    Game idle{program};
    while (idle.state.outcome == Outcome::Running && idle.state.step < 50'000) {
        idle.play({"-"});
    }
    CHECK(idle.state.outcome == Outcome::Lost);
}
