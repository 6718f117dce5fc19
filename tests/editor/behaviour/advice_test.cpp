#include "editor/core/files/files.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QLabel>
#include <QListWidget>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("The checker marks a contradiction, and validate prints it as a warning") {
    Pond pond(">f");
    pond.when({"Look for", "Someone under me", "Fly"});
    pond.thenMove();
    CHECK_FALSE(pond.sees("⚠"));
    pond.window().workspace().document().edit("Contradict", [&](Project& project) {
        Branch& branch = project.cardAt(pond.classNamed("Frog").cards[0].id).branches[0];
        Clause opposite = branch.conditions[0];
        opposite.id = project.newId();
        opposite.negated = true;
        branch.conditions.push_back(opposite);
    });
    pond.key(Qt::Key_Shift);
    CHECK(pond.sees("cannot both be true"));

    const Sandbox box;
    REQUIRE(saveProject(pond.project(), box.path("pond.mimica")));
    const Finished finished = box.mimica({"validate", "pond.mimica"});
    CHECK(finished.status == 0);
    CHECK_THAT(finished.errors, Catch::Matchers::Matches("pond.mimica:[0-9:]+ warning: .*cannot both be true.\n"));
}

TEST_CASE("The checker marks a rule that always loses, until it no longer does") {
    Pond pond(">...");
    pond.when({"Mouse", "I am clicked"});
    pond.then({"Turn", "Turn left"});
    pond.press("Empty rule");
    pond.then({"Turn", "Turn right"});
    CHECK(pond.all<QLabel>("Open it for advice").size() == 1);
    pond.openCard(1);
    CHECK(pond.sees("a rule above fits too and wins"));
    pond.pick("More", {"Move Up"});
    CHECK_FALSE(pond.sees("⚠"));
    CHECK(pond.all<QLabel>("Open it for advice").isEmpty());
    pond.pick("More", {"Move Down"});
    pond.pickOnCard("More", {"Put in a Group", "New: The first that fits"});
    pond.pickOnCard("More", {"Put in a Group", "Group 1"}, 1);
    CHECK(pond.sees("an earlier rule fits first"));
}

TEST_CASE("The checker marks a rule that waits for what never comes") {
    Pond pond(">...");
    pond.thenMove();
    pond.pick("More", {"Make It a Method"});
    CHECK_FALSE(pond.sees("⚠"));
    pond.press("Empty rule");
    pond.when({"More", "A message has come"});
    pond.ok();
    CHECK(pond.sees("no rule sends the message"));
}

TEST_CASE("The checker has nothing against any sample") {
    for (const std::string& path : samplePaths()) {
        INFO(path);
        CHECK(warningsOf(loadFile(QString::fromStdString(path)).value().project.value()).empty());
    }
}

TEST_CASE("After a demonstration one click widens or negates a character, and the card shows four directions") {
    const auto [choice, sentence] =
        GENERATE(table<const char*, const char*>({{"any Frog", "If there is a Frog ahead"},
                                                  {"anything", "If something is ahead"},
                                                  {"not Toad", "If there is no Toad ahead"}}));
    Pond pond("...../.>T../.....");
    pond.press("Undo");
    pond.click(pond.ground(), pond.cell(1, 1));
    pond.press("Teach");
    pond.click(pond.ground(), pond.cell(2, 1));
    pond.drag(pond.ground(), pond.cell(1, 1), pond.cell(3, 1));
    pond.press("Done");
    pond.press("See it in four directions, or make it wider");
    CHECK(std::ranges::count(pond.all<QLabel>(), "direction", &QObject::objectName) == 4);
    pond.press(choice);
    CHECK_THAT(pond.sentence(), Catch::Matchers::StartsWith(sentence));
}

TEST_CASE("Equal rules of siblings become one rule of a family, and nobody else gains it") {
    Pond pond(">../f../#..");
    pond.thenMove();
    pond.pick("More", {"Copy To", "Fly"});
    const std::string before = pond.after(1);
    pond.press("Reset");
    pond.press("Share it");
    CHECK(pond.classNamed("Frog").cards.empty());
    CHECK(pond.classNamed("Fly").cards.empty());
    CHECK(pond.project().classAt(pond.classNamed("Fly").parent).cards.size() == 1);
    CHECK(pond.after(1) == before);
    CHECK(before == ".>./.f./#..");
}

TEST_CASE("Deleting a class first shows what uses it, and can be undone") {
    Pond pond(">f");
    pond.when({"Look for", "Someone next to me", "Fly"});
    pond.thenMove();
    const Project before = pond.project();
    pond.pickInCast("Fly");
    pond.key(Qt::Key_Delete);
    const QListWidget& uses = pond.the<QListWidget>("What uses it");
    CHECK(uses.item(0)->text().contains("If there is a Fly ahead, move forward."));
    pond.press("Keep it");
    CHECK(pond.project() == before);
    pond.key(Qt::Key_Delete);
    pond.press("Delete it");
    CHECK(pond.project().classes.size() == before.classes.size() - 1);
    pond.press("Undo");
    CHECK(pond.project() == before);
}
