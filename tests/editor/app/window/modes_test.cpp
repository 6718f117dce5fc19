#include "editor/app/window/file_commands.h"
#include "editor/app/window/stage_window.h"
#include "editor/core/files/preferences.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QListWidget>
#include <QMenu>
#include <QScopeGuard>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("Simple mode hides text levels, methods and XML, but shows inherited cards") {
    const auto restore = qScopeGuard([] { Preferences::setAdvanced(true); });
    Pond pond(">./T.");
    pond.thenMove();
    pond.pickInCast("Toad");
    const auto offers = [&](const QString& text) {
        const QList<QAction*> actions = pond.window().findChildren<QAction*>();
        return std::ranges::count(pond.all<QAbstractButton>(), text, &QAbstractButton::text) > 0 ||
               std::ranges::any_of(actions,
                                   [&](const QAction* one) { return one->text() == text && one->isVisible(); });
    };
    for (const bool advanced : {true, false, true}) {
        for (const char* text : {"Levels", "Do this differently", "&Advanced", "&Teacher"}) {
            INFO(text);
            CHECK(offers(text) == advanced);
        }
        pond.press("More");
        const QList<QAction*> entries = pond.front().actions();
        CHECK((*std::ranges::find(entries, "Show ASM-OBJ", &QAction::text))->isVisible() == advanced);
        pond.key(Qt::Key_Escape);
        CHECK(pond.sees("From Frog"));
        CHECK(pond.sentence() == "Always move forward.");
        pond.menu("View", {"Advanced Mode"});
    }
}

TEST_CASE("In either mode, typing into a new form replaces its value") {
    const auto restore = qScopeGuard([] { Preferences::setAdvanced(true); });
    Preferences::setAdvanced(GENERATE(false, true));
    Pond pond(">");
    pond.then({"Change a value", "score"});
    pond.type("5");
    pond.ok();
    CHECK(pond.sentence() == "Always add 5 to score.");
}

TEST_CASE("ASM notation lists a class's complete rule, and leads to its cards") {
    Pond pond(">./T.");
    pond.when({"Look for", "Someone next to me", "Fly"});
    pond.then({"The Fly", "Remove it"});
    pond.pickInCast("Toad");
    pond.menu("Advanced", {"Rules in ASM Notation"});
    const QListWidget& lines = pond.the<QListWidget>("ASM notation");
    const QList<QListWidgetItem*> found = lines.findItems("remove", Qt::MatchContains);
    REQUIRE(found.size() == 1);
    std::vector<Id> wanted;
    const QObject listener;
    QObject::connect(&pond.window().workspace(), &Workspace::cardWanted, &listener,
                     [&](Id card) { wanted.push_back(card); });
    pond.click(*lines.viewport(), lines.visualItemRect(found.front()).center());
    CHECK(wanted == std::vector{pond.classNamed("Frog").cards.at(0).id});
}

TEST_CASE("Strict mode stops at a clash") {
    Pond pond(">.");
    pond.then({"Turn", "Turn left"});
    pond.press("Empty rule");
    pond.then({"Turn", "Turn right"});
    CHECK(pond.after(1) == "v.");
    pond.menu("Advanced", {"Strict Mode: Stop at a Clash"});
    CHECK(pond.after(1) == "v.");
    CHECK(pond.run().state().step == 1);
    CHECK(pond.sees("Frog 1"));
}

TEST_CASE("An ASM-OBJ file runs beside the project, in advanced mode only") {
    const auto restore = qScopeGuard([] { Preferences::setAdvanced(true); });
    Robot robot("walkers.mimica");
    const Project before = robot.project();
    robot.menu("Advanced", {"Export ASM-OBJ…"});
    robot.giveFileName(robot.path("out.xml"));
    robot.menu("Advanced", {"Run an ASM-OBJ File…"});
    robot.giveFileName(robot.path("out.xml"));
    auto* window = qobject_cast<StageWindow*>(&robot.front());
    REQUIRE(window != nullptr);
    Robot::await("a step", [&] { return window->findChild<Run*>()->state().step > 0; });
    window->close();
    Preferences::setAdvanced(false);
    robot.window().files().open(robot.path("out.xml"));
    robot.key(Qt::Key_Shift);
    CHECK(robot.sees("switch on Advanced Mode"));
    CHECK(robot.project() == before);
}
