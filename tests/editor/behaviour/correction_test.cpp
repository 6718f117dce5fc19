#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/example_edits.h"
#include "editor/core/document/document.h"
#include "editor/school/challenge/grader.h"
#include "interpreter/learn/learn.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QLabel>

using namespace mimica;
using namespace mimica::test;

namespace {

using Texts = std::vector<std::string>;

/// A Frog on cell 2, 3 that has been taught to move forward, with a Wall two cells ahead.
void teachFrogToWalk(Robot& robot) {
    for (const char* name : {"Wall", "Rock", "Frog"}) {
        robot.makeClass(name, QString(name).toLower());
    }
    robot.place("Wall", 4, 3);
    robot.place("Frog", 2, 3);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(2, 3), robot.cell(3, 3));
    robot.press("Done");
}

void playUntilStep(Robot& robot, std::uint64_t step) {
    robot.press("Play");
    Robot::await("some steps", [&] { return robot.run().state().step >= step; });
}

Texts proposalsOn(Robot& robot) {
    Robot::await("proposals", [&] { return robot.sees("Is this what you mean?"); });
    Texts headlines;
    for (const QLabel* label : robot.all<QLabel>()) {
        if (label->objectName() == "proposal") {
            headlines.push_back(label->text().toStdString());
        }
    }
    return headlines;
}

} // namespace

TEST_CASE("A crash into a Wall is corrected with real input, and one into a Rock brings their family") {
    Robot robot;
    teachFrogToWalk(robot);
    const bool hasFamily = GENERATE(true, false);
    if (hasFamily) {
        robot.makeClass("Barrier", "brick");
        robot.dragInCast("Wall", "Barrier");
        robot.dragInCast("Rock", "Barrier");
    }
    const Project taught = robot.project();
    playUntilStep(robot, 4);
    robot.press("No, like this");
    CHECK(robot.sees("In step 2, the Frog did this: move forward."));
    robot.press("It should not have done that");
    CHECK(proposalsOn(robot).at(0) == "…unless a Wall is ahead");
    CHECK(robot.project() == taught);
    robot.press("Use this");
    CHECK(robot.sentences() == Texts{"If there is no Wall ahead, move forward."});
    CHECK(robot.run().state().step == 1);
    robot.press("Undo");
    CHECK(robot.project().classes == taught.classes);
    robot.press("Redo");

    robot.place("Rock", 3, 3);
    playUntilStep(robot, 1);
    robot.press("No, like this");
    robot.press("It should not have done that");
    CHECK(proposalsOn(robot).at(0) ==
          (hasFamily ? "…unless a Barrier is ahead"
                     : "…unless an Obstacle is ahead\n“Obstacle” is a new family, of Wall and Rock."));
    robot.press("Use this");
    CHECK(robot.classNamed("Wall").parent == robot.classNamed("Rock").parent);
    CHECK(robot.classNamed("Frog").examples.size() == 3);
    CHECK(robot.sees("The rules fit"));
}

TEST_CASE("A correction is shown on the stage, and a question is answered by its picture") {
    Robot robot;
    teachFrogToWalk(robot);
    playUntilStep(robot, 3);
    robot.press("No, like this");
    robot.press("Later");
    CHECK(robot.sees("In step 3"));
    robot.press("Earlier");
    robot.turn(3, 3, 0, 90);
    CHECK(proposalsOn(robot).at(0) == "…but if there is a Wall ahead, turn left");
    robot.click(robot.the<QAbstractButton>("turn left"), {20, 20});
    Robot::await("other proposals",
                 [&] { return proposalsOn(robot).at(0) != "…but if there is a Wall ahead, turn left"; });
    robot.press("Use this");
    CHECK(robot.classNamed("Frog").examples.size() == 3);
    CHECK(robot.window().workspace().brokenExamples().empty());
}

TEST_CASE("A crash is found long after it, and a character that is dropped on another can eat it") {
    Robot robot;
    teachFrogToWalk(robot);
    while (robot.run().state().step < 70) {
        robot.key(Qt::Key_F6);
    }
    robot.press("No, like this");
    CHECK(robot.sees("In step 2,"));
    robot.drag(robot.ground(), robot.cell(3, 3), robot.cell(4, 3));
    robot.press("The Wall disappears");
    CHECK_THAT(proposalsOn(robot).at(0), Catch::Contains("Wall"));
    robot.press("Use this");
    robot.press("Step");
    CHECK(robot.run().state().agentCount() == 1);
}

TEST_CASE("Two examples that disagree are shown side by side, and can mean sometimes") {
    Robot robot;
    teachFrogToWalk(robot);
    robot.press("Step");
    robot.press("No, like this");
    robot.turn(2, 3, 0, 90);
    Robot::await("the two", [&] { return robot.sees("These two look the same"); });
    if (GENERATE(true, false)) {
        robot.press("Sometimes one, sometimes the other");
        CHECK_THAT(proposalsOn(robot).at(0), Catch::Contains("50"));
        robot.press("Use this");
        CHECK(robot.classNamed("Frog").examples.size() == 2);
    } else {
        robot.press("Only this one", 1);
        CHECK_FALSE(proposalsOn(robot).empty());
        robot.press("Use this");
        CHECK(robot.classNamed("Frog").examples.size() == 1);
    }
    CHECK(robot.window().workspace().brokenExamples().empty());
}

TEST_CASE("A new rule that breaks an example shows so at once, and the rules can be mended") {
    Robot robot;
    teachFrogToWalk(robot);
    robot.place("Frog", 2, 8);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(2, 8), robot.cell(1, 8));
    robot.press("Done");
    CHECK(robot.sees("Something that you showed earlier no longer happens"));
    CHECK(robot.sees("The rules do not fit 1"));
    CHECK(robot.sees("You taught: move forward."));
    robot.press("Mend the rules");
    CHECK_THAT(proposalsOn(robot).at(0), Catch::Contains("Wall"));
    robot.press("Use this");
    CHECK(robot.sees("The rules fit"));
}

TEST_CASE("Mimica asks who did the wrong thing, and says when there is nothing to correct yet") {
    Robot robot;
    teachFrogToWalk(robot);
    robot.press("No, like this");
    CHECK(robot.sees("Press Play first"));
    robot.place("Frog", 2, 8);
    robot.place("Rock", 9, 9);
    robot.press("Step");
    robot.press("No, like this");
    CHECK(robot.sees("Who did the wrong thing?"));
    robot.click(robot.ground(), robot.cell(2, 8));
    robot.drag(robot.ground(), robot.cell(2, 8), robot.cell(3, 8));
    CHECK(robot.sees("Its rules do just that here"));
    const Project before = robot.project();
    robot.press("Cancel");
    CHECK(robot.project() == before);
}

TEST_CASE("The challenge of the clumsy turtle is solved by two corrections") {
    Robot robot(Grader::load(MIMICA_SOURCE_DIR "/projects/challenges/9-correct.mimica").value());
    for (const auto& [step, column, row, facing] : {std::tuple(11U, 11, 1, 0.0), std::tuple(15U, 11, 4, 270.0)}) {
        while (robot.run().state().step < step) {
            robot.press("Step");
        }
        robot.press("No, like this");
        robot.turn(column, row, facing, facing - 90);
        CHECK_FALSE(proposalsOn(robot).empty());
        robot.press("Use this");
    }
    CHECK(robot.sentences() == Texts{"If there is an Obstacle ahead, turn right.", "Otherwise, move forward."});
}

TEST_CASE("Characters of the samples can be told to go up instead, whatever their cards") {
    const Project original =
        sample(GENERATE("ants", "ising", "flocking", "pacman", "frogger", "traffic-lights") + std::string(".mimica"));
    Game game{programOf(original).value()};
    game.wait(5);
    for (std::uint32_t table = 0; table < game.state.tables.size(); ++table) {
        const ClassInfo& type = game.program->classes[table];
        if (game.state.tables[table].size() == 0 || !game.program->code[table].hasRules()) {
            continue;
        }
        CAPTURE(original.title, type.name);
        const AgentId actor = game.state.tables[table].id(0);
        Example example{.shown = {.actions = {Clause::of(kinds::move()).setOffset({0, -1.0 * original.grid})}}};
        example.shown.actions.front().id = Id{2};
        example.situation = situationOf(*game.program, {game.state, {}, actor}, example.shown, example.frame);
        example.situation.luck = Situation::Luck{1, game.state.step, actor};
        Project project = original;
        remember(project, example);
        const Findings findings = learn(project, type.id).finish();
        CHECK(findings.isAlreadyRight == findings.proposals.empty());
        for (const Project& proposal : findings.proposals) {
            CHECK(holdsIn(proposal, example));
            CHECK(programOf(proposal).has_value());
        }
    }
}
