#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A found character's value is added without typing") {
    Pond pond(">F");
    pond.when({"Look for", "Someone next to me", "Fly"});
    pond.then({"Change a value", "score"});
    pond.pick("Or…", {"A value", "Fly.worth"});
    pond.ok();
    CHECK(pond.sentence() == "If there is a Fly ahead, add Fly.worth to score.");
    pond.pick("More", {"Duplicate"});
    pond.after(1);
    CHECK(pond.score() == 10);
}

TEST_CASE("A character turns and steps toward another or away") {
    Pond pond("..f../...../..>../.....");
    pond.when({"Look for", "The nearest", "Fly"});
    pond.then({"The Fly", "I turn toward it, or away"});
    pond.ok();
    pond.then({"The Fly", "I step toward it, or away"});
    pond.ok();
    CHECK(pond.after(1) == "..f../..^../...../.....");
    pond.chip("step");
    pond.set("Which way", "away");
    pond.ok();
    pond.chip("turn");
    pond.set("Which way", "away");
    pond.ok();
    CHECK(pond.sentence() ==
          "If there is a nearest Fly anywhere, turn away from the Fly and step 1 cell away from the Fly.");
    CHECK(pond.after(2) == "..f../...../...../..v..");
}

TEST_CASE("A scent leads through a maze") {
    Pond pond(">#f/.#./...", "Fly");
    pond.then({"Cells and pen", "Spread a scent", "New scent…"});
    pond.press("Make it");
    pond.set("It goes around", "Rock");
    pond.ok();
    pond.pickInCast("Frog");
    pond.press("Empty rule");
    pond.then({"Cells and pen", "Follow a scent", "smell"});
    pond.ok();
    CHECK(pond.after(4) == ".#f/.#./.>.");
    pond.when({"A value", "smell"});
    pond.set("Is", "at least");
    pond.set("This much", "19");
    pond.ok();
    pond.press("Must be so");
    CHECK(pond.sentence() == "If the smell here is not at least 19, follow the scent “smell”.");
    CHECK(pond.after(4) == ".#f/.#^/...");
}

TEST_CASE("A whole row is pushed") {
    Pond pond(">###.#");
    pond.when({"Look for", "Someone next to me", "Rock"});
    pond.thenMove();
    pond.then({"The Rock", "Move", "One cell forward"});
    pond.then({"The Rock", "Move", "With the whole row"});
    CHECK(pond.sentence() == "If there is a Rock ahead, move forward and push the Rock and its whole row forward.");
    CHECK(pond.after(1) == ".>####");
    CHECK(pond.after(1) == ".>####");
}

TEST_CASE("A move adds to another") {
    Pond pond(">..");
    pond.thenMove();
    pond.press("Empty rule");
    pond.thenMove();
    pond.then({"Move", "Add it to other moves"});
    CHECK(pond.after(1) == "..>");
}

TEST_CASE("A character is made with a value and a direction or on any empty cell") {
    Pond pond(">.#./#.##");
    pond.then({"Make a character", "Fly"});
    pond.then({"The new Fly", "Give it a value", "worth"});
    pond.set("Change", "set");
    pond.set("This much", "5");
    pond.ok();
    pond.then({"The new Fly", "Turn", "Turn left"});
    CHECK(pond.sentence() == "Always make a Fly ahead and set the new Fly’s worth to 5.");
    CHECK(pond.after(1) == ">F#./#.##");
    CHECK(pond.run().state().value(pond.run().state().find(6).value(), slot::rotation) == 90);
    pond.then({"The new Fly", "Where it is made…"});
    pond.set("Where", "on any");
    pond.ok();
    CHECK(pond.after(5) == ">F#F/#F##");
    CHECK(pond.run().state().agentCount() == 8);
}

TEST_CASE("A character jumps and goes back to its start") {
    Pond pond("^##/##.");
    pond.when({"About me", "At an edge"});
    pond.set("Edge", "the left");
    pond.ok();
    pond.then({"Move", "To any empty cell"});
    pond.ok();
    pond.then({"Turn", "Turn around"});
    pond.press("Empty rule");
    pond.when({"About me", "Steps old"});
    pond.set("Steps", "2");
    pond.ok();
    pond.then({"Move", "Back to the start"});
    CHECK(pond.after(1) == ".##/##v");
    CHECK(pond.after(1) == "^##/##.");
}

TEST_CASE("A character says something and plays a sound") {
    Pond pond(">");
    pond.when({"About me", "Steps old"});
    pond.set("Steps", "1");
    pond.ok();
    pond.then({"Say something"});
    pond.set("Words", "<b>Hi %1");
    pond.set("Count in", "Steps");
    pond.set("Steps", "2");
    pond.ok();
    pond.then({"Sound", "Play a sound", "coin"});
    CHECK(pond.sentence() == "If I am 1 step old, say “<b>Hi %1” and play the sound “coin”.");
    pond.after(1);
    CHECK(pond.run().state().sounds == std::set<std::uint32_t>{0});
    pond.after(1);
    CHECK(pond.run().state().sounds.empty());
    CHECK(pond.stage().frame().speech.at(0).second == "<b>Hi %1");
    pond.after(1);
    CHECK(pond.stage().frame().speech.empty());
}

TEST_CASE("A message reaches one character or a class in the next step") {
    Pond pond(">f.f", "Fly");
    pond.when({"More", "A message has come"});
    pond.ok();
    pond.then({"Disappear"});
    pond.pickInCast("Frog");
    pond.press("Empty rule");
    const bool toAll = GENERATE(false, true);
    if (toAll) {
        pond.then({"More", "Send a message to every", "Fly"});
    } else {
        pond.when({"Look for", "Someone next to me", "Fly"});
        pond.then({"The Fly", "More", "Send it a message"});
    }
    pond.ok();
    CHECK(pond.after(1) == ">f.f");
    CHECK(pond.after(1) == (toAll ? ">..." : ">..f"));
}

TEST_CASE("A card wins or loses or stops") {
    const auto [ending, outcome] = GENERATE(
        table<const char*, Outcome>({{"win", Outcome::Won}, {"lose", Outcome::Lost}, {"stop", Outcome::Stopped}}));
    Pond pond(">");
    pond.then({"Game", "End with some words…"});
    pond.set("Ending", ending);
    pond.ok();
    pond.after(1);
    CHECK(pond.run().state().outcome == outcome);
}

TEST_CASE("A scene is started again or left with the world's values kept") {
    Pond pond(">..");
    pond.thenMove();
    pond.then({"Change a value", "score"});
    pond.ok();
    pond.press("Empty rule");
    pond.when({"About me", "At an edge"});
    pond.set("Edge", "the edge ahead");
    pond.ok();
    pond.then({"Game", "Go to a scene, or start again"});
    pond.ok();
    CHECK(pond.after(3) == ">..");
    CHECK(pond.score() == 2);

    pond.pick("Scenes", {"New Scene"});
    pond.place("Rock", 1, 0);
    pond.pick("Scenes", {"Pond"});
    pond.pickInCast("Frog");
    pond.openCard(0);
    pond.chip("start this scene");
    pond.set("Scene", "Scene 2");
    pond.ok();
    CHECK(pond.after(3) == ".#.");
    CHECK(pond.score() == 2);
    pond.press("Reset");
    CHECK(pond.after(0) == ">..");

    pond.pick("Scenes", {"Scene 2"});
    pond.pick("Scenes", {"Delete This Scene"});
    CHECK(pond.sees("cannot run without the scene “Scene 2”"));
}
