#include "asmobj/xml/formats.h"
#include "editor/behaviour/sketch/sketch_picture.h"
#include "editor/core/files/files.h"
#include "editor/core/files/preferences.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QMessageBox>
#include <QScopeGuard>
#include <QSlider>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("Every edit is one step of undo and of redo") {
    Robot robot("walkers.mimica");
    const std::vector<std::function<void()>> edits{
        [&] { robot.makeClass("Bee", "bee", "Walker"); },
        [&] { robot.place("Bee", 1, 1); },
        [&] { robot.turn(1, 1, 0, 135); },
        [&] { robot.drag(robot.ground(), robot.cell(1, 1), robot.cell(2, 1)); },
        [&] { robot.press("Empty rule"); },
        [&] {
            auto& after = robot.the<SketchPicture>("After");
            robot.drag(after, after.fromStage({}), after.fromStage({60, 30}));
        },
        [&] { robot.press("On"); },
        [&] {
            auto& speed = robot.the<QSlider>("Speed");
            robot.click(speed, {speed.width() - 4, speed.height() / 2});
            robot.click(speed, {speed.width() - 4, speed.height() / 2});
        },
        [&] {
            robot.press("Values");
            robot.press("New value");
        },
        [&] { robot.press("Show"); },
        [&] { robot.press("Delete this value"); },
        [&] {
            robot.press("Family tree");
            robot.press("Solid");
        },
        [&] {
            robot.press("Delete");
            robot.press("Delete it");
        },
    };
    std::vector<Project> history{robot.project()};
    for (const auto& edit : edits) {
        CAPTURE(history.size());
        edit();
        REQUIRE(robot.project() != history.back());
        history.push_back(robot.project());
    }
    for (std::size_t index = edits.size(); index-- > 0;) {
        robot.key(Qt::Key_Z, Qt::ControlModifier);
        REQUIRE(robot.project() == history[index]);
    }
    CHECK_FALSE(robot.window().isWindowModified());
    for (std::size_t index = 1; index < history.size(); ++index) {
        robot.press("Redo");
        REQUIRE(robot.project() == history[index]);
    }
}

TEST_CASE("Unsaved changes are asked about") {
    Robot robot("walkers.mimica");
    robot.place("Wall", 0, 0);
    const Project changed = robot.project();
    const int command = GENERATE(Qt::Key_Q, Qt::Key_N);
    const auto isGone = [&] { return !robot.window().isVisible() || robot.project() != changed; };
    robot.key(command, Qt::ControlModifier);
    robot.press("Cancel");
    REQUIRE_FALSE(isGone());

    const bool saves = GENERATE(true, false);
    robot.key(command, Qt::ControlModifier);
    robot.press(saves ? "Save" : "Don’t save");
    CHECK(isGone());
    CHECK((loadFile(robot.path("walkers.mimica")).value().project == changed) == saves);
}

TEST_CASE("A save that fails keeps the window and the changes") {
    Robot robot("walkers.mimica");
    robot.place("Wall", 0, 0);
    REQUIRE(QFile::remove(robot.path("walkers.mimica")));
    REQUIRE(QDir().mkdir(robot.path("walkers.mimica")));
    robot.key(Qt::Key_Q, Qt::ControlModifier);
    robot.press("Save");
    CHECK(robot.sees("The project is not saved"));
    CHECK(robot.window().isVisible());
    CHECK(robot.window().isWindowModified());
}

TEST_CASE("A bad file gets one message and leaves the open project untouched") {
    const auto restore = qScopeGuard([] { Preferences::setAdvanced(true); });
    Preferences::setAdvanced(false);
    Robot robot("walkers.mimica");
    const std::string good = writeXml(robot.project()).value();
    std::string misspelt = good;
    misspelt.replace(misspelt.find("<Move "), 5, "<Mvoe");
    const std::string asmObj = writeXml(robot.run().program()->environment).value();
    robot.place("Wall", 0, 0);
    const Project before = robot.project();

    for (const std::string& bytes : {good.substr(0, good.size() / 2), misspelt, asmObj, std::string("<html/>"),
                                     std::string("\x89PNG\r\n"), std::string()}) {
        REQUIRE(saveBytes(bytes, robot.path("bad.mimica")));
        robot.key(Qt::Key_O, Qt::ControlModifier);
        robot.press("Don’t save");
        robot.giveFileName(robot.path("bad.mimica"));
        const QList<QMessageBox*> messages = robot.window().findChildren<QMessageBox*>();
        REQUIRE(messages.size() == 1);
        CHECK_THAT(messages[0]->text().section('\n', -1).toStdString(),
                   Catch::Matchers::Matches(R"(bad\.mimica:\d+:\d+: .+)"));
        robot.key(Qt::Key_Return);
        CHECK(robot.project() == before);
        CHECK(robot.window().isWindowModified());
    }
}
