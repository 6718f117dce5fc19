#include "editor/core/files/files.h"
#include "editor/school/welcome/pointer_ring.h"
#include "editor/school/welcome/project_shelf.h"
#include "editor/school/welcome/samples.h"
#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QDirIterator>
#include <QTabBar>

using namespace mimica;
using namespace mimica::test;

namespace {

class ClickCounter : public QObject {
public:
    ClickCounter() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        presses += watched->isWindowType() && event->type() == QEvent::MouseButtonPress ? 1 : 0;
        return false;
    }

    int presses = 0;
};

void pickTile(Robot& robot, const QString& shelfName, const QString& title) {
    auto& tabs = robot.the<QTabBar>();
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == shelfName) {
            robot.click(tabs, tabs.tabRect(tab).center());
        }
    }
    const auto& shelf = robot.the<ProjectShelf>(shelfName);
    Robot::await(title, [&] { return !shelf.findItems(title, Qt::MatchExactly).isEmpty(); });
    robot.click(*shelf.viewport(), shelf.visualItemRect(shelf.findItems(title, Qt::MatchExactly).front()).center());
}

} // namespace

TEST_CASE("The lesson waits for each action, and a character moves by a taught rule within twelve clicks") {
    Robot robot;
    robot.press("Home");
    const auto pointsAt = [&] { return robot.the<PointerRing>().target()->objectName().toStdString(); };
    ClickCounter counter;
    robot.press("My first lesson");
    CHECK(pointsAt() == "newCharacter");
    robot.press("New");
    robot.pickPicture("frog");
    robot.press("Make it");
    CHECK(pointsAt() == "cast");
    robot.place("Frog", 2, 3);
    CHECK(pointsAt() == "teach");
    robot.press("Teach");
    CHECK(robot.sees("4 of 11"));
    robot.drag(robot.ground(), robot.cell(2, 3), robot.cell(3, 3));
    CHECK(pointsAt() == "done");
    robot.press("Done");
    CHECK(pointsAt() == "play");
    robot.press("Play");
    Robot::await("two steps", [&] { return robot.run().state().step >= 2; });
    CHECK(castOf(*robot.run().program(), robot.run().state()).at(0).position.x > 100);
    CHECK(counter.presses == 9);

    CHECK(pointsAt() == "why");
    robot.press("Undo");
    CHECK(pointsAt() == "teach");
    robot.press("Redo");
    robot.press("Why?");
    CHECK(pointsAt() == "correct");
    robot.press("Play");
    Robot::await("the edge", [&] { return robot.run().state().step > 18; });
    robot.press("No, like this");
    robot.turn(19, 3, 0, 180);
    Robot::await("a proposal", [&] { return robot.sees("10 of 11"); });
    CHECK(pointsAt() == "useThis");
    robot.press("Use this");
    robot.press("What next?");
    CHECK(robot.window().isWelcoming());
    robot.press("Back to my project");
    CHECK(robot.sentences() ==
          std::vector<std::string>{"If I am at the edge ahead, turn around.", "Otherwise, move forward."});
    CHECK_FALSE(robot.sees("of 11"));
}

TEST_CASE("A sample opens as a copy, which is among the recent files once it is saved") {
    Robot robot;
    robot.press("Home");
    pickTile(robot, "Games", "Snake");
    CHECK(robot.window().windowTitle().startsWith("Snake"));
    CHECK_FALSE(robot.window().isWindowModified());
    robot.press("Save");
    robot.giveFileName(robot.path("mine"));
    robot.place("Apple", 3, 3);

    robot.press("Home");
    pickTile(robot, "Challenges", "1. Hop to the Lily");
    robot.press("Don’t save");
    CHECK(robot.sees("The Frog wants to sit on the Lily"));
    robot.press("Home");
    pickTile(robot, "Recent", "mine");
    CHECK(robot.project().title == "Snake");
    CHECK_FALSE(robot.sees("The Frog wants to sit on the Lily"));
}

TEST_CASE("Every project that ships is on one shelf") {
    using enum samples::Shelf;
    const QStringList offered =
        samples::on(Games) + samples::on(Science) + samples::on(Stories) + samples::on(Nets) + samples::on(Challenges);
    int count = 0;
    for (QDirIterator files(MIMICA_SOURCE_DIR "/projects", QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         ++count) {
        const QString path = files.next();
        const QString resource = QString(path).replace(MIMICA_SOURCE_DIR, ":");
        REQUIRE(offered.contains(resource));
        CHECK(samples::load(resource).value() == loadFile(path).value().project);
    }
    CHECK(count == offered.size());
}
