#include "asmobj/visual/clauses/kinds.h"
#include "editor/app/window/file_commands.h"
#include "editor/behaviour/print/rule_pages.h"
#include "editor/core/files/files.h"
#include "editor/school/challenge/grader.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableWidget>

#include <set>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A teacher makes a challenge, a pupil solves it and hands it in, and the class view marks it") {
    Pond pond(">f.#");
    pond.press("Undo");
    pond.menu("Teacher", {"Make This a Challenge…"});
    pond.press("Done");
    CHECK(pond.sees("Give the challenge a title"));
    pond.set("Title", "Lunch");
    pond.when({"How many are left", "Fly"});
    pond.ok();
    const QListWidget& locks = pond.the<QListWidget>("Locked classes");
    const QRect fly = locks.visualItemRect(locks.findItems("Fly", Qt::MatchExactly).at(0));
    pond.click(*locks.viewport(), {fly.left() + 10, fly.center().y()});
    pond.press("Done");
    pond.press("Save");

    pond.window().files().open(pond.path("given.mimica"));
    Robot::await("the check", [&] { return pond.sees("Goals met: 0 of 1"); });
    const Project original = pond.project();
    pond.place("Rock", 2, 0);
    pond.pickInCast("Fly");
    pond.press("Empty rule");
    CHECK(pond.project() == original);
    pond.pickInCast("Frog");
    pond.press("Empty rule");
    pond.when({"Look for", "Someone next to me", "Fly"});
    pond.then({"The Fly", "Remove it"});
    Robot::await("success", [&] { return pond.sees("You did it!"); });
    REQUIRE(QDir().mkpath(pond.path("in")));
    pond.press("Hand in");
    pond.set("Your name", "Pupil");
    pond.set("Folder", pond.path("in"));
    pond.press("Hand it in");
    CHECK(pond.sees("Handed in as “Pupil - Lunch.mimica”."));

    REQUIRE(saveProject(original, pond.path("in/untouched.mimica")));
    pond.window().files().open(pond.path("given.mimica"));
    pond.menu("Teacher", {"Class View…"});
    Robot::await("the marks", [&] { return pond.sees("meet every goal: 1 of 2"); });
    const QTableWidget& table = pond.the<QTableWidget>();
    CHECK_FALSE(table.item(0, 0)->data(Qt::DecorationRole).isNull());
    CHECK(table.item(0, 2)->text() == "Met in step 1.");
    pond.press("Export CSV…");
    pond.giveFileName(pond.path("marks"));
    CHECK_THAT(readBytes(pond.path("marks.csv")).value(), hasText("Lunch.mimica,Pupil,1,1,met,"));
}

TEST_CASE("The first challenge is solved by following its instructions") {
    Robot robot(Grader::load(MIMICA_SOURCE_DIR "/projects/challenges/1-hop.mimica").value());
    const std::vector<Standing> frogs = castOf(*robot.run().program(), robot.run().state(), "Frog");
    const Point cell = frogs.at(0).position * (1.0 / 30) - Point{0.5, 0.5};
    robot.click(robot.ground(), robot.cell(cell.x, cell.y));
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(cell.x, cell.y), robot.cell(cell.x + 1, cell.y));
    robot.press("Done");
    Robot::await("success", [&] { return robot.sees("You did it!"); });
    CHECK(robot.sees("Met in step"));
}

TEST_CASE("The family challenge is solved by teaching a locked character, whose family learns") {
    Robot robot(Grader::load(MIMICA_SOURCE_DIR "/projects/challenges/8-family.mimica").value());
    const auto placeOf = [&](const std::string& type, std::size_t index) {
        return castOf(*robot.run().program(), robot.run().state(), type).at(index).position * (1.0 / 30) -
               Point{0.5, 0.5};
    };
    const auto teachBefore = [&](const std::string& type) {
        const auto isInFront = [&](const Standing& one) {
            return one.position == (placeOf("Cat", 0) + Point{1.5, 0.5}) * 30;
        };
        while (std::ranges::none_of(castOf(*robot.run().program(), robot.run().state(), type), isInFront)) {
            REQUIRE(robot.run().state().step < 20);
            robot.press("Step");
        }
        robot.press("Teach");
        robot.click(robot.ground(), robot.cell(placeOf("Cat", 0).x + 1.1, placeOf("Cat", 0).y));
    };
    CHECK(robot.sees("Every Cat"));
    robot.press("Teach");
    CHECK(robot.sees("Show what every Animal does"));
    robot.key(Qt::Key_Right);
    robot.pick("Unless…", {"Unless some Tree is there"});
    robot.press("Done");
    teachBefore("Apple");
    robot.key(Qt::Key_Delete);
    robot.press("Done");
    teachBefore("Tree");
    robot.click(robot.ground(), robot.cell(placeOf("Cat", 0).x - 0.1, placeOf("Cat", 0).y));
    robot.type("rr");
    robot.press("Done");
    CHECK(robot.classNamed("Animal").cards.size() == 3);
    Robot::await("success", [&] { return robot.sees("You did it!"); });
}

TEST_CASE("Printed pages hold every card once, whole and apart from the others") {
    const auto project =
        std::make_shared<const Project>(sample(GENERATE("pacman.mimica", "frogger.mimica", "platformer.mimica")));
    const RulePages pages(project, "Title", 1.4);
    std::multiset<Id> printed;
    const RulePages::Block* above = nullptr;
    for (const RulePages::Block& block : pages.blocks()) {
        printed.insert(block.card);
        CHECK(block.top + block.height * block.scale <= pages.room() + 0.01);
        CHECK((above == nullptr || above->page < block.page || above->top + above->height * above->scale <= block.top));
        above = &block;
    }
    for (const CharacterClass* type : project->cardOwners()) {
        for (const Card& card : type->cards) {
            CHECK(printed.count(card.id) == 1);
        }
    }
}

TEST_CASE("Rule cards are exported as PDF") {
    Robot robot("walkers.mimica");
    robot.menu("File", {"Export Rule Cards as PDF…"});
    robot.giveFileName(robot.path("cards"));
    const std::string bytes = readBytes(robot.path("cards.pdf")).value();
    CHECK(bytes.starts_with("%PDF"));
    CHECK(bytes.find("/Count 1") != std::string::npos);
}

TEST_CASE("A pupil finds a slider's value and writes an answer, and her teacher reads both and comments") {
    Project given = Grader::load(MIMICA_SOURCE_DIR "/projects/forest-fire.mimica").value();
    const Id density = given.variables.at(0).id;
    Clause mostBurns = Clause::of(kinds::compare())
                           .set("variable", given.variables.at(1).id)
                           .set("relation", std::string("greater"))
                           .set("value", std::string("0.99"));
    mostBurns.id = given.newId();
    given.challenge = Challenge{.goals = {{.steps = 200, .branch = {given.newId(), {mostBurns}}}},
                                .open = {density},
                                .question = "Why does it burn?"};
    Robot robot(given);
    Robot::await("the check", [&] { return robot.sees("Goals met: 0 of 1"); });
    QSlider& slider = robot.the<QSlider>("density");
    slider.setFocus();
    robot.key(Qt::Key_End);
    Robot::await("success", [&] { return robot.sees("You did it!"); });
    robot.click(*robot.the<QPlainTextEdit>("Your answer").viewport(), {10, 10});
    robot.type("The trees touch");
    REQUIRE(QDir().mkpath(robot.path("in")));
    robot.press("Hand in");
    robot.set("Your name", "Pupil");
    robot.set("Folder", robot.path("in"));
    robot.press("Hand it in");

    robot.menu("Teacher", {"Class View…"});
    Robot::await("the marks", [&] { return robot.sees("meet every goal: 1 of 1"); });
    const QTableWidget& table = robot.the<QTableWidget>();
    robot.click(*table.viewport(), table.visualItemRect(table.item(0, 1)).center());
    CHECK(robot.sees("density is set to 1."));
    CHECK(robot.sees("“The trees touch”"));
    robot.click(*robot.the<QPlainTextEdit>("Your comment").viewport(), {10, 10});
    robot.type("Well found");
    robot.press("Export CSV…");
    robot.giveFileName(robot.path("marks"));
    CHECK_THAT(readBytes(robot.path("marks.csv")).value(), hasText("1,The trees touch,Well found"));
}
