#include "editor/core/files/files.h"
#include "editor/core/workspace/sweep_results.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/lab.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QListWidget>
#include <QPushButton>
#include <QTableView>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("An experiment gives the rows of the command line, and any of them can be seen on the stage") {
    Robot robot("forest-fire.mimica");
    robot.press("Experiment");
    robot.set("From", "0.3");
    robot.set("In steps of", "0.25");
    robot.set("Runs of each setting", "4");
    robot.press("Start (runs: 12)");
    const Plot plot = robot.the<PlotView>().plot();
    CHECK(plot.xTitle == "density");
    CHECK(plot.yTitle == "burned");
    REQUIRE(plot.lines.size() == 3);
    CHECK(plot.lines[1].points.size() == 12);
    CHECK(plot.lines[2].points.back().y() > 0.99);
    CHECK(robot.project().dashboard.experiment.repeats == 4);

    robot.press("Export CSV…");
    robot.giveFileName(robot.path("out.csv"));
    const QString forest = MIMICA_SOURCE_DIR "/projects/forest-fire.mimica";
    CHECK(readBytes(robot.path("out.csv")).value() ==
          Sandbox()
              .mimica({"sweep", forest, "--vary", "density=0.3:0.8:0.25", "--repeat", "4", "--steps", "1000"})
              .output);

    auto& table = robot.the<QTableView>("Runs");
    const Sweep::Row row = static_cast<SweepResults*>(table.model())->rows().at(4);
    robot.click(*table.viewport(), table.visualRect(table.model()->index(4, 1)).center());
    robot.press("Show this run on the stage");
    CHECK(robot.sees("This is run 5"));
    CHECK(robot.run().seed() == row.seed);
    REQUIRE(robot.window().workspace().document().edit("Faster", [](Project& project) { project.speed = 1000; }));
    robot.press("Play");
    Robot::await("the end", [&] { return robot.run().state().outcome == Outcome::Stopped; });
    CHECK(robot.run().state().step == row.steps);
    CHECK(Value(valueOf(robot.run(), "burned")) == row.measures[0]);
}

TEST_CASE("An experiment can be stopped, and keeps the runs that were finished") {
    Robot robot("forest-fire.mimica");
    robot.press("Experiment");
    robot.set("Runs of each setting", "40000");
    const QList<QPushButton*> buttons = robot.all<QPushButton>();
    QPushButton& start = **std::ranges::find(buttons, "Start (runs: 840000)", &QPushButton::text);
    const QAbstractItemModel& rows = *robot.the<QTableView>("Runs").model();
    // The robot's own click would wait for the end.
    start.click();
    Robot::await("a row", [&] { return rows.rowCount() > 0; });
    robot.press("Stop");
    CHECK(robot.sees(QString("Stopped after %1 of 840000 runs.").arg(rows.rowCount())));
}

TEST_CASE("An experiment says what it lacks") {
    Pond pond(">.\n");
    pond.press("Dashboard");
    pond.press("Experiment");
    CHECK(pond.sees("Tick something to measure."));
    pond.press("Vary a value");
    pond.set("In steps of", "0.5");
    CHECK(pond.sees("“0.5” is not a whole number"));
    pond.press("Vary a value");
    CHECK(pond.sees("no other value to vary"));
}

TEST_CASE("The plot of an experiment has each setting's mean and standard deviation") {
    SweepResults results;
    results.begin({.axes = {{"a", {1.0, 2.0}}, {"b", {false, true}}}, .repeats = 3, .measures = {"m"}});
    std::uint64_t run = 9;
    for (const double measured : {2.0, 4.0, 9.0}) {
        results.add({.run = run--, .varied = {1.0, false}, .measures = {measured}});
    }
    results.add({.run = 2, .varied = {1.0, false}, .measures = {std::nullopt}});
    results.add({.run = 1, .varied = {2.0, true}, .measures = {7.0}});
    const Plot plot = results.plot(0);
    REQUIRE(plot.lines.size() == 6);
    CHECK(plot.lines[2].points == QList<QPointF>{{1, 5}});
    CHECK(plot.lines[0].points[0].y() == Approx(5 + std::sqrt(13)));
    CHECK(plot.lines[0].floor[0].y() == Approx(5 - std::sqrt(13)));
    CHECK(plot.lines[5].name == "b yes");
    CHECK(std::ranges::is_sorted(results.rows(), {}, &Sweep::Row::run));
}
