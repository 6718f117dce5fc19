#include "asmobj/visual/levels/level.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

Project sokoban(std::string_view text) {
    Project project = sample("sokoban.mimica");
    project.scenes[0] = readLevel(text, project.legend, project.grid, project.scenes[0]).value();
    return project;
}

void ask(Robot& robot, const QString& question, const QString& answer) {
    robot.press(question);
    robot.press("Find Out");
    Robot::await(answer, [&] { return robot.sees(answer); });
}

const QString win = "Can it be won, and in how few steps?";

} // namespace

TEST_CASE("Explore finds the shortest win, and shows it on the stage") {
    Robot robot(sokoban("#######\n#@ $ .#\n#     #\n#######\n"));
    robot.menu("Run", {"Explore: Can It Be Won?"});
    ask(robot, win, "Yes, it can be won. The fewest steps: 3.");
    robot.press("Show me");
    Robot::await("the win", [&] { return robot.run().state().outcome == Outcome::Won; });
    CHECK(robot.run().state().step == 3);
}

TEST_CASE("Explore knows that one can get stuck only without the key that starts again") {
    Robot robot(sokoban("######\n#    #\n#@$ .#\n#    #\n######\n"));
    robot.menu("Run", {"Explore: Can It Be Won?"});
    ask(robot, "Can I get stuck?", "No. As long as the game goes on, it can still be won.");
    CHECK(robot.sees("It saw everything"));
    robot.press("R");
    ask(robot, "Can I get stuck?", "Yes, you can get stuck, so that it can no longer be won. The fewest steps: 3.");
}

TEST_CASE("Explore proves that a box in a corner cannot be won, and names the rules that never fire") {
    Robot robot(sokoban("#####\n#$ @#\n#  .#\n#####\n"));
    robot.menu("Run", {"Explore: Can It Be Won?"});
    ask(robot, win, "No, it can never be won.");
    ask(robot, "Which rules never fire?", "These rules can never fire:");
    CHECK(robot.sees("win"));
}

TEST_CASE("Explore says whether a situation can happen") {
    Robot robot("two-spheres.mimica");
    REQUIRE(robot.window().workspace().document().edit("Stand still", [](Project& project) {
        std::ranges::for_each(project.classes, [](CharacterClass& type) { type.motions.clear(); });
    }));
    robot.menu("Run", {"Explore: Can It Be Won?"});
    ask(robot, "Can this ever happen?", "First add a condition");
    robot.pick("+ Condition", {"More", "A place of the net has a token", "A2"});
    ask(robot, "Can this ever happen?", "Yes, it can happen. The fewest steps: 1.");
    robot.pick("+ Condition", {"More", "A place of the net has a token", "B2"});
    ask(robot, "Can this ever happen?", "No, it can never happen.");
}

TEST_CASE("A search that is too large ends at its limit, and says that it did not see everything") {
    Robot robot("pacman.mimica");
    robot.menu("Run", {"Explore: Can It Be Won?"});
    robot.set("Most time", "1");
    ask(robot, win, "Unknown. No way to win was found.");
    CHECK(robot.sees("The search stopped at its limit of time."));
}
