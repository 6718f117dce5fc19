#include "asmobj/xml/formats.h"
#include "editor/core/document/locks.h"
#include "editor/core/fields/formula_field.h"
#include "editor/core/files/files.h"
#include "editor/core/workspace/log_follower.h"
#include "tests/editor/support/lab.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"
#include "tests/support/full_project.h"
#include "tests/support/lab_project.h"

#include <QLineEdit>
#include <QPushButton>

using namespace mimica;
using namespace mimica::test;

namespace {

void append(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    REQUIRE(file.open(QIODevice::Append));
    file.write(bytes);
}

} // namespace

TEST_CASE("A formula is typed with names, follows a renaming, and may not go round in a circle") {
    Pond pond(">fF\n");
    pond.press("Values");
    pond.press("New value");
    pond.pick("Where its value comes from", {"A formula"}, 1);
    pond.fill(pond.the<QLineEdit>("Formula"), "sum(Fly.worth) / count(Frog) + scor");
    CHECK(pond.sees("no value called “scor”"));
    pond.type("e");
    pond.key(Qt::Key_Return);
    CHECK(pond.run().state().worldValues.at(1) == 6);

    pond.fill(pond.the<QLineEdit>("Name of the value"), "my points");
    CHECK(pond.the<QLineEdit>("Formula").text() == "sum(Fly.worth) / count(Frog) + [my points]");
    pond.pick("Where its value comes from", {"A formula"});
    pond.pick("Put in a value", {"Fly", "max(Fly.worth)"});
    CHECK(pond.run().state().worldValues == std::vector<double>{5, 11});
    const std::string second = pond.project().variables[1].name;
    pond.fill(pond.the<QLineEdit>("Formula"), "[" + QString::fromStdString(second) + "]");
    CHECK(pond.sees(QString::fromStdString("my points → " + second + " → my points")));
    CHECK(pond.run().state().worldValues == std::vector<double>{5, 11});
}

TEST_CASE("A column of a spreadsheet drives a value, and is kept in the project") {
    Pond pond(">.\n");
    const QString path = pond.path("year.csv");
    append(path, "\xEF\xBB\xBFOur garden\r\n\r\nday;heat;rain\r\n1;12,5;n/a\r\n2;-3;4\r\n3;7;5\r\n");
    pond.press("Values");
    pond.pick("Where its value comes from", {"Numbers from a CSV file…"});
    pond.giveFileName(path);
    CHECK(pond.sees("The first is 4, and the last is 5. Gaps: 1."));
    pond.set("Column", "heat");
    CHECK(pond.sees("Rows: 3"));
    pond.press("Use this column");
    REQUIRE(QFile::remove(path));
    CHECK(pond.score() == 12.5);
    steps(pond, 1);
    CHECK(pond.score() == -3);
    CHECK_THAT(writeXml(pond.project()).value(), hasText(">12.5 -3 7<") && !hasText("year"));
}

TEST_CASE("A sensor follows the last complete row of a log, and the project keeps no path") {
    Robot robot(labProject());
    const QString path = robot.path("probe.log");
    append(path, "time;light\n");
    for (int row = 0; row < 5000; ++row) {
        append(path, "12:00:00;1,0\n");
    }
    steps(robot, 1);
    robot.press("Follow a file…");
    robot.giveFileName(path);
    CHECK(valueOf(robot.run(), "bees") == 1);
    append(path, "12:00:01;6,2\n12:00:02;9");
    Robot::await("the new row", [&] { return valueOf(robot.run(), "bees") != 1; });
    CHECK(valueOf(robot.run(), "bees") == 6);
    steps(robot, 1);
    const auto placeOfButton = [&] {
        const QList<QPushButton*> buttons = robot.all<QPushButton>();
        const auto found = std::ranges::find(buttons, "Stop following", &QPushButton::text);
        return found == buttons.end() ? QPoint() : (*found)->mapToGlobal(QPoint());
    };
    Robot::await("the file's name", [&] { return robot.sees("probe.log"); });
    robot.settle();
    const QPoint place = placeOfButton();
    REQUIRE_FALSE(place.isNull());
    append(path, "?\n");
    Robot::await("the complaint", [&] { return robot.sees("The last row has no number"); });
    REQUIRE(QFile::remove(path));
    Robot::await("the next", [&] { return robot.sees("cannot be read"); });
    robot.settle();
    CHECK(placeOfButton() == place);
    CHECK(valueOf(robot.run(), "bees") == 6);
    append(path, "time;light\n12:01:00;3\n");
    Robot::await("the new file", [&] { return valueOf(robot.run(), "bees") == 3; });

    CHECK(robot.run().history().at(2).state.worldValues.at(2) == 6);
    CHECK_THAT(writeXml(robot.project()).value(), !hasText("probe"));
    robot.press("Stop following");
    for (const Gadget& gadget : robot.project().dashboard.gadgets) {
        CHECK(robot.window().workspace().playback().followerOf(gadget.id) == nullptr);
    }
    CHECK(LogFollower::glance("/dev/zero").error().problem == Problem::NotAPlainFile);
}

TEST_CASE("The set-up scatters as many as a value says") {
    Pond pond(">....\n.....\n");
    pond.pickInCast("Fly");
    pond.press("Scatter");
    pond.press("Anew in every run…");
    pond.set("Number", "4");
    pond.press("Done");
    CHECK(pond.run().state().agentCount() == 5);

    pond.pick("Scenes", {"Random Set-up…"});
    pond.set("How many", "score");
    pond.set("Counted as", "% of the free");
    pond.press("Done");
    CHECK(pond.run().state().agentCount() == 1);
    pond.run().set("score", std::int64_t{100});
    CHECK(pond.after(0) == ">ffff/fffff");
    pond.drag(pond.ground(), pond.cell(2, 0), pond.cell(3, 1));
    CHECK(pond.sees("scattered anew in each run"));
}

TEST_CASE("A pupil cannot meet a goal by changing a formula, or what it reads") {
    Project original = fullProject();
    original.variables.push_back({original.newId(), "base", 1.0});
    const std::string base = std::to_string(numberOf(original.variables.back().id));
    original.variables.push_back({.id = original.newId(), .name = "aim", .initial = 0.0, .formula = "[" + base + "]"});
    original.challenge->goals[0].branch.conditions[0].setFormula(
        "number", "[" + std::to_string(numberOf(original.variables.back().id)) + "]");
    const auto isAllowed = [&](const std::function<void(std::vector<Variable>&)>& change) {
        Project answer = original;
        change(answer.variables);
        return checkLocks(original, answer).has_value();
    };
    CHECK(isAllowed([](auto& variables) { variables[0].initial = std::int64_t{9}; }));
    CHECK_FALSE(isAllowed([](auto& variables) { variables[3].formula = "2"; }));
    CHECK_FALSE(isAllowed([](auto& variables) { variables[2].initial = 2.0; }));
    CHECK_FALSE(isAllowed([](auto& variables) { variables[2].formula = "2"; }));
}
