#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/xml/formats.h"
#include "editor/app/window/file_commands.h"
#include "editor/app/window/stage_window.h"
#include "editor/assets/pictures/canvas.h"
#include "editor/core/files/files.h"
#include "editor/core/files/preferences.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTableView>
#include <QTimer>
#include <QWindow>

using namespace mimica;
using namespace mimica::test;

namespace {

Robot::File studioOn(const std::string& sample) {
    return {MIMICA_SOURCE_DIR "/projects/" + sample + ".mimica"};
}

QStringList filesUnder(const QString& folder, const QString& pattern) {
    QStringList paths;
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths << files.next();
    }
    paths.sort();
    return paths;
}

Project newestCopyUnder(const QString& folder) {
    Robot::await("a safety copy", [&] { return !filesUnder(folder, "*.mimica").isEmpty(); });
    return loadFile(filesUnder(folder, "*.mimica").last()).value().project.value();
}

void paintALine(Robot& robot) {
    auto& canvas = robot.the<Canvas>();
    robot.drag(canvas, canvas.sheet().center(), canvas.sheet().center() + QPoint(40, 40));
}

} // namespace

TEST_CASE("Only a save or the user's own word removes a safety copy") {
    const QTemporaryDir folder;
    {
        Document document;
        Autosaver autosaver(document, folder.path());
        REQUIRE(document.edit("Edit", [](Project& project) { project.title = "Mine"; }));
        autosaver.writeNow();
        document.history().undo();
        QCoreApplication::processEvents();
    }
    CHECK(newestCopyUnder(folder.path()).title == "Mine");

    Robot robot(studioOn("walkers"));
    robot.place("Wall", 0, 0);
    robot.window().files().keepSafetyCopy();
    robot.key(Qt::Key_O, Qt::ControlModifier);
    robot.press("Don’t save");
    robot.key(Qt::Key_Escape);
    CHECK(filesUnder(robot.path("autosave"), "*.mimica").size() == 1);
    robot.key(GENERATE(Qt::Key_Q, Qt::Key_N), Qt::ControlModifier);
    robot.press("Don’t save");
    CHECK(filesUnder(robot.path("autosave"), "*.mimica").isEmpty());
}

TEST_CASE("Logging off writes a safety copy first, and another computer offers it") {
    const Sandbox box;
    REQUIRE(QFile::copy(MIMICA_SOURCE_DIR "/projects/walkers.mimica", box.path("walkers.mimica")));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", box.path("data"));
    environment.insert("XDG_CONFIG_HOME", box.path("config"));
    QProcess studio;
    studio.setProcessEnvironment(environment);
    studio.start(Sandbox::program(), {box.path("walkers.mimica")});
    const auto onWindow = [&](const QString& title, const QStringList& commands) {
        REQUIRE(QProcess::execute("xdotool",
                                  QStringList{"search", "--sync", "--onlyvisible", "--name", title} + commands) == 0);
    };
    onWindow("^walkers", {"windowfocus", "--sync"});
    // A walker is selected from the start. The key is sent until the window is ready for it.
    Robot::await("the edit", [&] {
        QProcess::execute("xdotool", {"key", "Delete"});
        return QProcess::execute("xdotool", {"search", "--name", R"(^walkers\*)"}) == 0;
    });
    const QString folder = box.path("data/mimica/autosave");
    const bool isKilled = GENERATE(false, true);
    if (isKilled) {
        newestCopyUnder(folder);
        Document document;
        CHECK(Autosaver(document, folder).leftovers().empty());
    }
    isKilled ? studio.kill() : studio.terminate();
    REQUIRE(studio.waitForFinished());
    REQUIRE_FALSE(filesUnder(folder, "*.mimica").isEmpty());
    CHECK(newestCopyUnder(folder).scenes[0].placements->size() + 1 ==
          loadFile(box.path("walkers.mimica")).value().project->scenes[0].placements->size());

    for (const QString& lock : filesUnder(folder, "*.lock")) {
        REQUIRE(saveBytes("1\nmimica\nlab-pc-07\n0123456789abcdef0123456789abcdef\nanother-boot\n", lock));
    }
    CHECK(filesUnder(folder, "*.lock").size() == (isKilled ? 1 : 0));
    Document document;
    CHECK(Autosaver(document, folder).leftovers().size() == 1);
}

TEST_CASE("A Teach draft is in the safety copy, and Undo brings it back once it is cancelled") {
    Robot robot(studioOn("walkers"));
    const Project before = robot.project();
    robot.pickInCast("Wall");
    robot.press("Teach");
    robot.key(Qt::Key_Right);
    const Id wall = robot.classNamed("Wall").id;
    CHECK(newestCopyUnder(robot.path("autosave")).classAt(wall).cards.size() == 1);

    robot.key(Qt::Key_Escape);
    CHECK(robot.project() == before);
    CHECK_FALSE(robot.window().isWindowModified());
    CHECK(robot.sees("press Undo"));
    robot.press("Undo");
    CHECK(robot.sentences() == std::vector<std::string>{"Always move forward."});
    robot.press("Undo");
    CHECK(robot.project() == before);
}

TEST_CASE("A painting is in the safety copy, and Undo brings it back once it is thrown away") {
    Robot robot(studioOn("walkers"));
    const Project before = robot.project();
    robot.press("New");
    robot.press("Paint my own");
    paintALine(robot);
    const bool waitsForName = GENERATE(false, true);
    if (waitsForName) {
        robot.press("Keep it");
    }
    const Project copy = newestCopyUnder(robot.path("autosave"));
    CHECK(copy.classes.size() == before.classes.size() + 1);
    CHECK(copy.pictures.size() == before.pictures.size() + 1);

    robot.key(Qt::Key_Escape);
    robot.press("Throw it away");
    if (!waitsForName) {
        robot.key(Qt::Key_Escape);
    }
    CHECK(robot.project() == before);
    robot.press("Undo");
    CHECK(robot.project() == copy);
}

TEST_CASE("A soft line break that is pasted becomes a line break") {
    Robot robot;
    QGuiApplication::clipboard()->setText(QString::fromStdString(faultBytes("soft-line-break.txt")));
    robot.press("Settings");
    robot.click(*robot.the<QPlainTextEdit>("How to play").viewport(), {5, 5});
    robot.key(Qt::Key_V, Qt::ControlModifier);
    robot.press("Done");
    CHECK(robot.project().note == "Use the arrows.\nAvoid the walls.");
}

TEST_CASE("A name with a point in it gets its suffix, and replaces no file unasked") {
    Robot robot("walkers.mimica");
    const auto saveAs = [&] {
        robot.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        robot.giveFileName(robot.path("Mr. Frog"));
    };
    saveAs();
    const Project first = loadFile(robot.path("Mr. Frog.mimica")).value().project.value();
    robot.place("Wall", 0, 0);
    saveAs();
    CHECK(loadFile(robot.path("Mr. Frog.mimica")).value().project == first);
    robot.press("Replace it");
    CHECK(loadFile(robot.path("Mr. Frog.mimica")).value().project == robot.project());
    CHECK_FALSE(QFile::exists(robot.path("Mr. Frog")));
}

TEST_CASE("A pupil's Save makes a copy of her own, and only a teacher's replaces the challenge") {
    Robot robot(studioOn("challenges/1-hop"));
    const QString starter = robot.path("1-hop.mimica");
    const QString answer = robot.path("1-hop (my answer).mimica");
    const std::string original = readBytes(starter).value();
    robot.press("Empty rule");
    robot.key(Qt::Key_S, Qt::ControlModifier);
    robot.key(Qt::Key_Return);
    CHECK(loadFile(answer).value().project == robot.project());

    robot.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    // Qt's dialog asks about replacing in an event loop of its own.
    QTimer replier;
    QObject::connect(&replier, &QTimer::timeout, [&] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (QAbstractButton* yes = box == nullptr ? nullptr : box->button(QMessageBox::Yes)) {
            yes->click();
        }
    });
    replier.start();
    robot.giveFileName(starter);
    replier.stop();
    CHECK(robot.sees("That file is the challenge itself"));
    robot.key(Qt::Key_Return);
    CHECK(readBytes(starter).value() == original);

    robot.window().files().open(answer);
    robot.press("Empty rule");
    robot.key(Qt::Key_S, Qt::ControlModifier);
    CHECK(loadFile(answer).value().project == robot.project());

    robot.window().files().open(starter);
    robot.menu("Teacher", {"Unlock for Editing"});
    robot.press("Empty rule");
    robot.key(Qt::Key_S, Qt::ControlModifier);
    CHECK(loadFile(starter).value().project == robot.project());
}

TEST_CASE("An experiment takes either decimal sign in any language, and its results outlast a change of colours") {
    const auto restore = qScopeGuard([] {
        QLocale::setDefault(QLocale::system());
        Preferences::setColours(Preferences::Colours::System);
        applyPreferences();
    });
    QLocale::setDefault(QLocale(GENERATE("pt_BR", "en_US")));
    Robot robot(studioOn("forest-fire"));
    robot.press("Experiment");
    robot.set("From", "0.55");
    robot.set("To", "0,75");
    robot.set("In steps of", ",2");
    robot.set("Runs of each setting", "1,6");
    robot.press("Start (runs: 4)");
    CHECK(robot.project().dashboard.experiment.ranges.at(0).from == 0.55);
    CHECK(robot.project().dashboard.experiment.ranges.at(0).to == 0.75);

    const QPointer<QWidget> old = &robot.window();
    Preferences::setColours(Preferences::Colours::Dark);
    Robot::await("the new window", [&] { return old == nullptr; });
    robot.settle();
    CHECK(robot.the<QTableView>("Runs").model()->rowCount() == 4);
}

TEST_CASE("A value takes either decimal sign") {
    Pond pond(">");
    REQUIRE(pond.window().workspace().document().edit("Real",
                                                      [](Project& project) { project.variables[0].initial = 0.0; }));
    pond.press("Values");
    pond.fill(pond.the<QWidget>("Starts as"), "2,5");
    CHECK(pond.project().variables[0].initial == Value(2.5));
}

TEST_CASE("A window closes while a number is being typed into its popup") {
    Robot robot("walkers.mimica");
    robot.run().pinSeed(1);
    robot.menu("View", {"Third person"});
    const QPointer<QWidget> stage = &robot.front();
    robot.press("Seed 1, pinned");
    robot.click(robot.the<QSpinBox>(), {8, 8});
    robot.key(Qt::Key_A, Qt::ControlModifier);
    robot.type("42");
    const bool isDeleted = GENERATE(false, true);
    isDeleted ? delete stage.data() : static_cast<void>(stage->windowHandle()->close());
    robot.settle();
    CHECK(stage == nullptr);
    CHECK(robot.run().seed() == (isDeleted ? 1 : 42));
}
