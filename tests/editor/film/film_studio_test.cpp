#include "editor/app/window/stage_window.h"
#include "editor/film/export/export_dialog.h"
#include "stage/platform/desktop/job_threads.h"
#include "stage/views/stage_view.h"
#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QDir>
#include <QProgressBar>
#include <QTest>

using namespace mimica;
using namespace mimica::test;

namespace {

Point frog(Robot& robot) {
    return castOf(*robot.run().program(), robot.run().state(), "Frog").at(0).position;
}

void step(Robot& robot, int steps) {
    for (int count = 0; count < steps; ++count) {
        robot.press("Step");
    }
}

} // namespace

TEST_CASE("A glide is taught by dragging and choosing its steps") {
    Robot robot;
    robot.makeClass("Frog", "frog");
    robot.place("Frog", 8, 7);
    const Point start = frog(robot);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(10, 7));
    robot.pick("Glide…", {"Glide over 5 steps"});
    CHECK(robot.sentences().at(0) == "Always glide 2 cells forward over 5 steps.");
    robot.press("Try it");
    CHECK(robot.sees("It works"));
    robot.press("Done");
    step(robot, 2);
    CHECK(frog(robot) == start + Point{24, 0});
    step(robot, 4);
    CHECK(frog(robot) == start + Point{72, 0});
}

TEST_CASE("An animated value is made in a dialog, and started by a rule") {
    Pond pond(">.........\n#.........", "Rock");
    pond.pickInCast("Frog");
    pond.menu("Film", {"Animate This Character…"});
    pond.press("Add an animated value");
    pond.set("How long it takes", "3");
    pond.set("Starts", "at a signal");
    pond.press("Done");
    step(pond, 2);
    CHECK(frog(pond) == Point{15, 15});

    pond.pickInCast("Rock");
    pond.then({"More", "Start or stop every", "Frog"});
    pond.set("What", "glide");
    pond.ok();
    CHECK(pond.sentence() == "Always start “glide” for every Frog.");
    step(pond, 3);
    CHECK(frog(pond) == Point{75, 15});

    pond.pickInCast("Frog");
    pond.menu("Film", {"Animate This Character…"});
    pond.set("What else changes", "x");
    pond.press("Done");
    CHECK(pond.sees("“x”"));
}

TEST_CASE("A character in the wings can be arranged, and comes on when it is due") {
    Pond pond(">...");
    pond.pickInCast("Frog");
    pond.menu("Film", {"Animate This Character…"});
    pond.set("Comes on", "after");
    pond.set("Comes on: steps", "2");
    pond.press("Done");
    pond.drag(pond.ground(), pond.cell(0, 0), pond.cell(2, 0));
    CHECK(pond.after(1) == "....");
    CHECK(pond.after(1) == "..>.");
}

TEST_CASE("A new camera follows the picked character, and is aimed in a dialog") {
    Robot robot("pacman.mimica");
    robot.menu("Film", {"New Camera", "Close-up"});
    const Id camera = robot.classNamed("Camera").id;
    CHECK(robot.project().lensOf(camera)->follows == robot.classNamed("Pacman").id);
    robot.menu("Film", {"Aim a Camera", "Camera"});
    robot.set("zoom", "400");
    robot.set("Shape", "Heart");
    robot.press("Done");
    CHECK_FALSE(robot.stage().looksThroughCameras());
    step(robot, 1);
    CHECK(robot.stage().looksThroughCameras());
    const Camera seen = camerasOf(*robot.run().program(), robot.run().state()).at(0);
    CHECK(seen.zoom == 4);
    CHECK(seen.shape == Lens::Shape::Heart);

    robot.menu("Film", {"Watch Through", "Eyes"});
    CHECK(robot.the<StageView>().cameraChoice().camera == "Eyes");
    robot.set("Seen through", "Third person");
    CHECK_FALSE(robot.stage().looksThroughCameras());
}

TEST_CASE("The storyboard orders scenes and says how long each is shot") {
    Pond pond(">...");
    const Project before = pond.project();
    pond.menu("Film", {"Storyboard…"});
    pond.set("Steps of scene 1", "2");
    pond.press("New scene");
    pond.set("Steps of scene 2", "1");
    CHECK(pond.sees("at most 3 steps"));
    pond.press("Move scene 2 earlier");
    pond.press("Arrange it on the stage");
    CHECK(pond.project().scenes.at(0).name == "Scene 2");
    CHECK(pond.after(0) == "....");
    CHECK(pond.after(1) == ">...");
    step(pond, 2);
    CHECK(pond.run().state().outcome == Outcome::Stopped);
    pond.key(Qt::Key_Z, Qt::ControlModifier);
    CHECK(pond.project() == before);
}

TEST_CASE("A playing stage draws between steps") {
    Pond pond(">..................");
    pond.thenMove();
    pond.press("Play");
    Robot::await("a frame between two cells", [&] {
        const double x = castOf(*pond.run().program(), pond.stage().frame().state).at(0).position.x;
        REQUIRE(std::fmod(frog(pond).x, 30) == 15);
        return std::fmod(x, 30) != 15;
    });
}

TEST_CASE("The moment that matters is exported, and an export can be stopped") {
    Pond pond(">.........");
    pond.thenMove();
    step(pond, 5);
    pond.menu("Film", {"Export a Film…"});
    pond.set("First step", "3");
    pond.set("Format", "A folder");
    pond.set("Size", "640");
    pond.set("Frames a second", "10");
    pond.press("Export…");
    pond.giveFileName(pond.path("frames"));
    CHECK(pond.sees("“frames” is ready. Frames: 5"));
    CHECK(QImage(pond.path("frames/frame-000005.png")).size() == QSize(640, 360));

    pond.set("Steps of the new run", "100000");
    // The robot would wait for the film to be finished.
    auto& dialog = dynamic_cast<ExportDialog&>(pond.front());
    dialog.exportTo(pond.path("long.mp4"));
    Robot::await("some frames", [&] { return dialog.findChild<QProgressBar*>()->value() > 0; });
    pond.press("Cancel");
    CHECK(pond.sees("Nothing was exported"));
    pond.press("Close");
    // The window does not wait for the job that it has cancelled.
    platform::waitForJobs();
    CHECK(QDir(pond.path(".")).entryList({"long*", ".mimica-film*"}, QDir::AllEntries | QDir::Hidden).isEmpty());
}
