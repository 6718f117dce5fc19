#include "editor/behaviour/sketch/sketch_picture.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QSpinBox>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A group runs all or the first or one at random or each in turn") {
    Pond pond(">");
    for (const char* amount : {"100", "1"}) {
        pond.then({"Change a value", "score"});
        pond.set("This much", amount);
        pond.ok();
        pond.press("Empty rule");
    }
    // This one never fits.
    pond.when({"Mouse", "I am clicked"});
    pond.then({"Disappear"});
    pond.pick("More", {"Put in a Group", "New: All that fit"});
    pond.pickOnCard("More", {"Put in a Group", "Group 1"}, 1);
    pond.pickOnCard("More", {"Put in a Group", "Group 1"}, 2);
    const auto scoreAfter = [&](const char* was, const char* mode, int steps) {
        pond.pick(was, {mode});
        pond.press("Reset");
        pond.after(steps);
        return static_cast<int>(pond.score());
    };
    CHECK(scoreAfter("All that fit", "All that fit", 2) == 202);
    CHECK(scoreAfter("All that fit", "The first that fits", 2) == 2);
    CHECK(scoreAfter("The first that fits", "Taking turns", 5) == 102);
    const int mixed = scoreAfter("Taking turns", "One that fits, at random", 12);
    CHECK(mixed / 100 + mixed % 100 == 12);
    CHECK(mixed / 100 > 0);
    CHECK(mixed % 100 > 0);
}

TEST_CASE("A card applies on either side or in four directions") {
    Pond pond(".f...../f>..>f./.f..f..");
    auto& before = pond.the<SketchPicture>("Before");
    pond.dragFromCast("Fly", before, before.fromStage({0, -30}));
    pond.then({"The Fly", "Remove it"});
    CHECK(pond.after(2) == "......./f>..>f./.f..f..");
    pond.pick("More", {"Directions", "On either side"});
    CHECK(pond.after(2) == "......./f>..>f./.......");
    pond.press("Reset");
    pond.pick("On either side", {"In any one of the four directions"});
    CHECK(std::ranges::count(pond.after(1), 'f') == 3);
    pond.press("Reset");
    pond.pick("In any one of the four directions", {"In all four directions at once"});
    CHECK(pond.after(1) == "......./.>..>../.......");
}

TEST_CASE("One card serves all four arrow keys") {
    Pond pond(".../.>./...");
    pond.when({"A key"});
    pond.key(Qt::Key_Right);
    pond.ok();
    pond.then({"Move", "One cell right"});
    pond.then({"Turn", "Face right"});
    pond.pick("More", {"Directions", "In any one of the four directions"});
    pond.after(1);
    pond.key(Qt::Key_Up);
    CHECK(pond.after(1) == ".^./.../...");
    pond.key(Qt::Key_Left);
    CHECK(pond.after(1) == "<../.../...");
}

TEST_CASE("A subclass does an inherited card differently") {
    Pond pond(">.../T...");
    pond.thenMove();
    pond.pickInCast("Toad");
    pond.press("Do this differently");
    CHECK(pond.sees("How to “move”, differently"));
    CHECK(pond.sentences() == std::vector<std::string>{"Always move forward.", "Always do “move”."});
    pond.thenMove();
    CHECK(pond.after(1) == ".>../..T.");

    pond.then({"Move", "Take the move back"});
    pond.then({"Change a value", "score"});
    pond.ok();
    pond.then({"More", "Do a method", "move, the inherited way"});
    CHECK(pond.after(1) == "..>./...T");
    CHECK(pond.score() == 1);

    pond.then({"More", "Do a method", "move"});
    CHECK(pond.after(1) == "..>./...T");
    CHECK(pond.sees("Toad 2 (rule Toad#1) kept calling “move” without end"));
}

TEST_CASE("The Director acts for nobody and a goal is tested on the new state") {
    Pond pond("f.f", "Director");
    pond.when({"Someone anywhere", "Fly"});
    pond.then({"The Fly", "Remove it"});
    pond.pick("+ Win", {"When no Fly is left"});
    CHECK(pond.sentences() ==
          std::vector<std::string>{"If there is a Fly anywhere, remove the Fly.", "If no Fly is left, win the game."});
    pond.after(1);
    CHECK(pond.run().state().outcome == Outcome::Running);
    CHECK(pond.after(1) == "...");
    CHECK(pond.run().state().outcome == Outcome::Won);
}

TEST_CASE("A class's period and a scene's scheduler are set in the studio") {
    Pond pond(">...");
    pond.thenMove();
    pond.press("Family tree");
    pond.fill(pond.the<QSpinBox>("It acts once in so many steps"), "2");
    CHECK(pond.after(5) == "..>.");
    pond.press("Settings");
    pond.set("Who acts", "Some");
    pond.fill(*pond.all<QSpinBox>().back(), "0");
    CHECK(pond.after(4) == ">...");
}

TEST_CASE("Making a method and ungrouping it leaves the cards as they were") {
    Robot robot("pacman.mimica");
    const std::vector<Card> before = robot.classNamed("Pacman").cards;
    robot.pickOnCard("More", {"Make It a Method"});
    robot.pick("More about this group", {"Ungroup"});
    CHECK(robot.classNamed("Pacman").cards == before);
    const auto steering = static_cast<int>(std::ranges::find(before, Frame::World, &Card::frame) - before.begin());
    robot.pickOnCard("Screen directions", {"My directions"}, steering);
    robot.pick("My directions", {"Screen directions"});
    CHECK_THAT(robot.sentences().at(static_cast<std::size_t>(steering)), hasText(", face right"));
}

TEST_CASE("An action that an edit takes away is named") {
    Pond pond(">f");
    pond.when({"Look for", "Someone anywhere", "Fly"});
    pond.then({"The Fly", "Remove it"});
    pond.press("Must be so");
    CHECK(pond.sees("taken out: “remove the Fly”"));
    pond.when({"More", "Any of these…"});
    pond.key(Qt::Key_Escape);
    CHECK(pond.sentence() == "If there is no Fly anywhere, do nothing.");
}
