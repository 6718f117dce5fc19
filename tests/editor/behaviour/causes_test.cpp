#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QCheckBox>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("Why? says who removed a character and who changed a value, also some steps later") {
    Pond pond(">.f...");
    pond.thenMove();
    pond.press("Empty rule");
    pond.when({"Someone I touch", "Fly"});
    pond.then({"The Fly", "Remove it"});
    pond.then({"Change a value", "score"});
    pond.ok();
    REQUIRE(pond.after(20) == ".....>");

    pond.pickInCast("Fly");
    pond.press("Why?");
    CHECK(pond.sees("In step 3, Fly 2 was removed. That was done by Frog 1."));
    CHECK(pond.sees("Who changed “score”?"));
    CHECK(pond.sees("In step 3, it went from 0 to 1. That was done by Frog 1."));
    pond.press("Show the card");
    CHECK(pond.window().workspace().selectedClass() == pond.classNamed("Frog").id);
}

TEST_CASE("Why? says who sent a character home") {
    Pond pond(">..#..");
    pond.thenMove();
    pond.pickInCast("Rock");
    pond.press("Empty rule");
    pond.when({"Someone I touch", "Frog"});
    pond.then({"The Frog", "Move", "Back to the start"});
    REQUIRE(pond.after(5) == "..>#..");

    pond.pickInCast("Frog");
    pond.press("Why?");
    CHECK(pond.sees("In step 4, Frog 1 was sent back to its start. That was done by Rock 2."));
}

TEST_CASE("Why? gives both sides of a comparison, rounded no further than tells them apart") {
    const auto [formula, sides] = GENERATE(std::pair("10 / 3", "It compared 0 with 3.33."),
                                           std::pair("1 / 30000", "It compared 0 with 3.33e-05."));
    Pond pond(">..");
    pond.thenMove();
    pond.when({"A value", "score"});
    pond.pick("Or…", {"A formula"});
    pond.set("This much", formula);
    pond.ok();
    pond.after(1);
    pond.press("Why?");
    CHECK(pond.sees(sides));
}
