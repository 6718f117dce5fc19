#include "asmobj/visual/edit/edits.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// Adds a copy of the first scene, called "Lake".
void addLake(Pond& pond) {
    REQUIRE(pond.window().workspace().document().edit("Edit", [](Project& project) {
        Scene lake = project.scenes[0];
        lake.name = "Lake";
        edits::addScene(project, lake);
    }));
    pond.settle();
}

} // namespace

TEST_CASE("Going to the scene that is running does not start it again, and the stage names the scene") {
    Pond pond(">...\n");
    addLake(pond);
    CHECK(pond.sees("Scene: Pond"));
    pond.thenMove();
    pond.then({"Game", "Go to a scene, or start again"});
    pond.set("Scene", "Lake");
    pond.ok();
    CHECK(pond.after(1) == ">...");
    CHECK(pond.sees("Scene: Lake"));
    CHECK(pond.after(2) == "..>.");
}

TEST_CASE("A card can be for one scene, and for the start of a scene") {
    Pond pond(">...\n");
    addLake(pond);
    const bool isAtStart = GENERATE(true, false);
    pond.when({isAtStart ? "Time" : "More", isAtStart ? "When a scene starts" : "In a scene", "Lake"});
    pond.thenMove();
    CHECK(pond.sentence() == (isAtStart ? "If the scene “Lake” is just starting, move forward."
                                        : "If we are in the scene “Lake”, move forward."));
    CHECK(pond.after(2) == ">...");
    pond.window().workspace().showScene(1);
    CHECK(pond.after(3) == (isAtStart ? ".>.." : "...>"));
}

TEST_CASE("A class can be taught on the practice stage while a rule names a later scene") {
    Pond pond(">...\n");
    addLake(pond);
    pond.when({"More", "In a scene", "Lake"});
    pond.pickInCast("Rock");
    pond.press("Teach");
    CHECK(pond.sees("Show what every Rock does"));
}

TEST_CASE("A new card of the Director asks which scenes it is for") {
    Pond pond(">...\n");
    addLake(pond);
    pond.pickInCast("Director");
    const bool isForOne = GENERATE(true, false);
    pond.pick("Empty rule", {isForOne ? "For the scene “Pond”" : "For every scene"});
    CHECK(pond.sentence() == (isForOne ? "If we are in the scene “Pond”, do nothing." : "Always do nothing."));
}
