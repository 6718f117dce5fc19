#include "editor/app/window/file_commands.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QDateTime>
#include <QDirIterator>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

qsizetype copiesUnder(const QString& folder) {
    qsizetype count = 0;
    for (QDirIterator files(folder, {"*.mimica"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         files.next()) {
        ++count;
    }
    return count;
}

qint64 editTimeOf(const QString& path) {
    return std::stoll("0" + loadFile(path).value().project.value().note);
}

} // namespace

TEST_CASE("An unsaved change gets a safety copy that no other studio takes and a save removes") {
    Robot robot("walkers.mimica");
    const QString folder = robot.path("autosave");
    robot.place("Wall", 0, 0);
    Robot::await("the copy", [&] { return copiesUnder(folder) == 1; });
    Document other;
    CHECK(Autosaver(other, folder).leftovers().empty());
    robot.press("Save");
    CHECK(copiesUnder(folder) == 0);
}

TEST_CASE("Recovery opens the newest sound copy and overwrites nothing") {
    Robot robot("walkers.mimica");
    const std::string original = readBytes(robot.path("walkers.mimica")).value();
    Project lost = robot.project();
    lost.title = "Lost";
    REQUIRE(QDir().mkpath(robot.path("autosave/crashed")));
    REQUIRE(saveBytes(robot.path("walkers.mimica").toStdString(), robot.path("autosave/crashed/origin.txt")));
    REQUIRE(saveProject(robot.project(), robot.path("autosave/crashed/1.mimica")));
    REQUIRE(saveProject(lost, robot.path("autosave/crashed/2.mimica")));
    REQUIRE(saveBytes("<Proj", robot.path("autosave/crashed/3.mimica")));

    robot.restart(robot.path("walkers.mimica"));
    robot.key(Qt::Key_Shift);
    CHECK(robot.sees("closed before “walkers” was saved"));
    const bool recovers = GENERATE(true, false);
    robot.press(recovers ? "Open the copy" : "Not now");
    CHECK((robot.project() == lost) == recovers);
    CHECK(robot.window().isWindowModified() == recovers);
    CHECK(robot.window().windowTitle().startsWith("walkers (recovered)") == recovers);
    CHECK(copiesUnder(robot.path("autosave")) == (recovers ? 1 : 3));
    CHECK(readBytes(robot.path("walkers.mimica")).value() == original);
}

TEST_CASE("A file that was changed elsewhere is not replaced without asking") {
    Robot robot("walkers.mimica");
    Project theirs = robot.project();
    theirs.title = "Theirs";
    REQUIRE(saveProject(theirs, robot.path("walkers.mimica")));
    robot.place("Wall", 0, 0);
    robot.press("Save");
    robot.press("Cancel");
    CHECK(loadFile(robot.path("walkers.mimica")).value().project == theirs);
    robot.press("Save");
    robot.press("Replace theirs");
    CHECK(loadFile(robot.path("walkers.mimica")).value().project == robot.project());
}

// The test after this one starts it as a process of its own.
TEST_CASE("A studio that edits and saves until it is killed", "[.][victim]") {
    const QDir folder(qEnvironmentVariable("MIMICA_VICTIM_FOLDER"));
    const Studio studio(folder.filePath("work.mimica"), folder.filePath("autosave"));
    StudioWindow& window = studio.window();
    for (;; QTest::qWait(20)) {
        REQUIRE(window.workspace().document().edit(
            "Edit", [](Project& project) { project.note = std::to_string(QDateTime::currentMSecsSinceEpoch()); }));
        if (folder.exists("saves")) {
            window.files().save();
        }
        REQUIRE(saveBytes({}, folder.filePath("started")));
    }
}

TEST_CASE("Killing the studio never damages a file nor loses more than ten seconds", "[.][soak]") {
    std::mt19937 random(1);
    for (int round = 0; round < 50; ++round) {
        CAPTURE(round);
        const QTemporaryDir folder;
        Project project = Project::blank("Scene");
        project.scenes[0].placements.edit().resize(2000, {rootClassId, {15, 15}});
        REQUIRE(saveProject(project, folder.filePath("work.mimica")));
        const bool saves = round % 2 == 0;
        REQUIRE((!saves || saveBytes({}, folder.filePath("saves"))));
        qputenv("MIMICA_VICTIM_FOLDER", folder.path().toUtf8());
        QProcess studio;
        studio.start(QCoreApplication::applicationFilePath(), {"[victim]"});
        Robot::await("the first edit", [&] { return QFile::exists(folder.filePath("started")); });
        const qint64 started = QDateTime::currentMSecsSinceEpoch();
        QThread::msleep(random() % (saves ? 1500 : 16'000));
        const qint64 killed = QDateTime::currentMSecsSinceEpoch();
        studio.kill();
        REQUIRE(studio.waitForFinished());

        qint64 kept = std::max(started, editTimeOf(folder.filePath("work.mimica")));
        Document document;
        for (const Leftover& leftover : Autosaver(document, folder.filePath("autosave")).leftovers()) {
            for (const QString& copy : leftover.copies) {
                kept = std::max(kept, editTimeOf(copy));
            }
        }
        CHECK(killed - kept <= 10'000);
    }
}
