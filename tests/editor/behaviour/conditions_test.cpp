#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A card compares a value and a formula") {
    Pond pond(">....");
    pond.when({"A value", "score"});
    pond.set("Is", "less than");
    pond.set("This much", "2.5");
    pond.ok();
    CHECK(pond.sees("is not a whole number"));
    pond.set("This much", "2");
    pond.ok();
    pond.then({"Change a value", "score"});
    pond.ok();
    pond.thenMove();
    CHECK(pond.sentence() == "If score is less than 2, move forward and add 1 to score.");
    CHECK(pond.after(3) == "..>..");

    pond.chip("score is");
    pond.pick("Or…", {"A formula"});
    pond.set("This much", "x / 30 + lives");
    CHECK(pond.sees("no value called “lives”"));
    pond.set("This much", "x / 30 + 1");
    pond.ok();
    CHECK(pond.sentence() == "If score is less than x / 30 + 1, move forward and add 1 to score.");
    CHECK(pond.after(2) == "....>");
}

TEST_CASE("A card counts neighbours") {
    Pond pond("##..##/.>..>./#.....");
    pond.when({"Look for", "How many neighbours", "Rock"});
    pond.ok();
    pond.then({"Disappear"});
    CHECK(pond.sentence() == "If the Rock count in the 3×3 area around me is exactly 3, disappear.");
    CHECK(pond.after(1) == "##..##/....>./#.....");
}

TEST_CASE("A card counts in the whole scene") {
    Pond pond(">..f", "Fly");
    pond.then({"Disappear"});
    pond.pickInCast("Frog");
    pond.press("Empty rule");
    pond.when({"How many are left", "Fly"});
    pond.ok();
    pond.thenMove();
    CHECK(pond.sentence() == "If no Fly is left, move forward.");
    CHECK(pond.after(2) == ".>..");
}

TEST_CASE("A chance is thrown for each character that is found") {
    // Each Frog has 8 Rocks round it. One throw for all would leave half of them.
    std::string walls;
    std::string frogs;
    for (int count = 0; count < 20; ++count) {
        walls += "##";
        frogs += "#>";
    }
    Pond pond(walls + "#/" + frogs + "#/" + walls + "#");
    pond.when({"Look for", "Someone within a distance", "Rock"});
    pond.set("Distance", "1.5");
    pond.ok();
    pond.chip("there is a Rock", {"About it", "By chance, for each"});
    pond.ok();
    pond.then({"Disappear"});
    CHECK(pond.sentence() == "If there is a Rock within 1.5 cells and a 50% chance comes up for the Rock, disappear.");
    CHECK(std::ranges::count(pond.after(1), '>') <= 1);
}

TEST_CASE("A card fires by chance and every few steps") {
    Pond pond(">....");
    pond.when({"Time", "Every few steps"});
    pond.set("Steps", "3");
    pond.ok();
    pond.thenMove();
    CHECK(pond.after(2) == ">....");
    CHECK(pond.after(4) == "..>..");
    pond.when({"By chance"});
    pond.set("Times in 100", "0");
    pond.ok();
    CHECK(pond.after(3) == "..>..");
}

TEST_CASE("Age counts from being placed and from becoming") {
    Pond pond(">.");
    pond.when({"About me", "Steps old"});
    pond.set("Steps", "2");
    pond.ok();
    pond.then({"Looks", "Become", "Rock"});
    CHECK(pond.sentence() == "If I am 2 steps old, become a Rock.");
    pond.pickInCast("Rock");
    pond.press("Empty rule");
    pond.when({"About me", "Steps old"});
    pond.set("Steps", "3");
    pond.ok();
    pond.then({"Disappear"});
    CHECK(pond.after(1) == ">.");
    CHECK(pond.after(1) == "#.");
    CHECK(pond.run().state().find(1));
    CHECK(pond.after(2) == "#.");
    CHECK(pond.after(1) == "..");
}

TEST_CASE("A card answers a click on its character") {
    Pond pond(">.>");
    pond.when({"Mouse", "I am clicked"});
    pond.then({"Disappear"});
    CHECK(pond.after(1) == ">.>");
    pond.click(pond.ground(), pond.cell(2, 0));
    CHECK(pond.after(1) == ">..");
}

TEST_CASE("A card tests an edge and a picture") {
    Pond pond(">.>/..>");
    pond.when({"About me", "At an edge"});
    pond.set("Edge", "the top");
    pond.ok();
    pond.then({"Looks", "Change picture…"});
    pond.pickPicture("bee");
    pond.press("Empty rule");
    pond.when({"About me", "Picture"});
    pond.set("Picture", "bee");
    pond.ok();
    pond.then({"Disappear"});
    CHECK(pond.sentences() == std::vector<std::string>{"If I show the picture “bee”, disappear.",
                                                       "If I am at the top edge, show the picture “bee”."});
    CHECK(pond.after(2) == ".../..>");
}

TEST_CASE("A card finds the nearest that passes its tests") {
    Pond pond("F..>f.F.F");
    pond.when({"Look for", "The nearest", "Fly"});
    pond.chip("there is a nearest", {"About it", "A value", "worth"});
    pond.set("Is", "exactly");
    pond.set("This much", "5");
    pond.ok();
    pond.then({"The Fly", "Remove it"});
    const std::string first = pond.after(1);
    CHECK((first == "...>f.F.F" || first == "F..>f...F"));
    CHECK(pond.after(1) == "...>f...F");
}

TEST_CASE("Two that swap cells have touched") {
    Pond pond(">..</>.<.");
    pond.thenMove();
    pond.press("Empty rule");
    pond.when({"Someone I touch", "Frog"});
    pond.then({"Disappear"});
    CHECK(pond.sentence() == "If I touch a Frog, disappear.");
    CHECK(pond.after(2) == ".<>./....");
    CHECK(pond.after(1) == "..../....");
}

TEST_CASE("Any one of some conditions is enough") {
    Pond pond(">#./>f./>..");
    pond.when({"Look for", "Someone next to me", "Rock"});
    pond.when({"About me", "At an edge"});
    pond.set("Edge", "the bottom");
    pond.ok();
    pond.when({"More", "Any of these…"});
    pond.press("there is a Rock ahead");
    pond.press("I am at the bottom edge");
    pond.ok();
    pond.then({"Disappear"});
    CHECK(pond.sentence() == "If (there is a Rock ahead or I am at the bottom edge), disappear.");
    CHECK(pond.after(1) == ".#./>f./...");
}

TEST_CASE("A found character has areas of its own") {
    Pond pond("B#B>");
    pond.when({"Look for", "Someone anywhere", "Rock"});
    pond.chip("there is a Rock", {"Look around it for", "Someone under it", "Fly"});
    pond.chip("there is a Fly", {"No Fly may be here"});
    pond.then({"The Rock", "Remove it"});
    CHECK(pond.sentence() == "If there is a Rock anywhere with no Fly under it, remove the Rock.");
    CHECK(pond.after(3) == "B.B>");
}

TEST_CASE("A card acts on all that it finds") {
    Pond pond("f.f>F..f");
    pond.when({"Look for", "Someone within a distance", "Fly"});
    pond.set("How many", "all");
    pond.ok();
    pond.then({"Each such Fly", "Change a value", "score"});
    pond.ok();
    pond.then({"Each such Fly", "Remove it"});
    CHECK(pond.sentence() ==
          "If there is a Fly within 3 cells, add 1 to score for each such Fly and remove each such Fly.");
    CHECK(pond.after(1) == "...>...f");
    CHECK(pond.score() == 3);
}
