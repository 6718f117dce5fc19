#include "asmobj/visual/edit/edits.h"
#include "editor/scene/scene_editor.h"
#include "editor/scene/select_tool.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QMenuBar>
#include <QTest>

using namespace mimica;
using namespace mimica::test;

namespace {

using ClassNames = std::vector<std::string>;

const std::vector<Placement<Id>>& onStage(Robot& robot) {
    return *robot.window().workspace().scene().placements;
}

/// The classes on a cell of the scene that is shown, in the order in which they were placed.
ClassNames namesOn(Robot& robot, int column, int row) {
    ClassNames names;
    for (const Placement<Id>& one : onStage(robot)) {
        if (cellOf(one.position, robot.project().grid) == QPoint(column, row)) {
            names.push_back(robot.project().classAt(one.type).name);
        }
    }
    return names;
}

std::size_t selectedCount(Robot& robot) {
    return robot.the<SceneEditor>().selection().agents().size();
}

void dragHolding(Robot& robot, Qt::KeyboardModifier modifier, QPoint from, QPoint to) {
    QWindow* window = robot.window().windowHandle();
    const auto inWindow = [&](QPoint point) { return robot.ground().mapTo(&robot.window(), point); };
    QTest::mousePress(window, Qt::LeftButton, modifier, inWindow(from));
    QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifier, inWindow(to));
    QTest::mouseRelease(window, Qt::LeftButton, modifier, inWindow(to));
    robot.settle();
}

void paintOn(Robot& robot, const QString& name, int column, int row) {
    robot.pickInCast(name);
    robot.click(robot.ground(), robot.cell(column, row));
}

} // namespace

TEST_CASE("Stage tools: several characters are selected, moved and deleted together") {
    Pond pond("....../.#f.../.>..../.....#");
    pond.drag(pond.ground(), pond.cell(0, 0), pond.cell(2, 2));
    CHECK(selectedCount(pond) == 3);
    dragHolding(pond, Qt::ShiftModifier, pond.cell(2, 1), pond.cell(2, 1));
    CHECK(selectedCount(pond) == 2);
    pond.drag(pond.ground(), pond.cell(1, 1), pond.cell(3, 3));
    CHECK(pond.after(0) == "....../..f.../...#../...>.#");
    pond.key(Qt::Key_Left, Qt::ControlModifier);
    CHECK(pond.after(0) == "....../..f.../..#.../..>..#");
    dragHolding(pond, Qt::ControlModifier, pond.cell(5, 3), pond.cell(4, 2));
    pond.click(pond.ground(), pond.cell(2, 2), Qt::RightButton);
    pond.choose("Delete");
    CHECK(pond.after(0) == "....../..f.../....../......");
    pond.key(Qt::Key_Z, Qt::ControlModifier);
    pond.key(Qt::Key_A, Qt::ControlModifier);
    CHECK(selectedCount(pond) == 4);
    pond.press("Step");
    CHECK(selectedCount(pond) == 0);
}

TEST_CASE("Stage tools: a piece of scenery is copied within a scene, to another, and to another project") {
    Pond pond("....../.#F.../....../......");
    const std::vector<Placement<Id>> original = onStage(pond);
    pond.drag(pond.ground(), pond.cell(0, 0), pond.cell(2, 1));
    pond.key(Qt::Key_D, Qt::ControlModifier);
    pond.key(Qt::Key_Escape);
    CHECK(onStage(pond) == original);
    pond.menu("Edit", {"Duplicate"});
    pond.click(pond.ground(), pond.cell(5, 3));
    CHECK(pond.after(0) == "....../.#F.../....../....#F");
    pond.key(Qt::Key_X, Qt::ControlModifier);
    CHECK(onStage(pond) == original);

    pond.pick("Scenes", {"New Scene"});
    pond.key(Qt::Key_V, Qt::ControlModifier);
    pond.key(Qt::Key_Up);
    pond.key(Qt::Key_Return);
    CHECK(pond.after(0) == "....../....../....#F/......");
    CHECK(pond.project().classes.size() == 5);

    pond.key(Qt::Key_S, Qt::ControlModifier);
    pond.key(Qt::Key_N, Qt::ControlModifier);
    pond.key(Qt::Key_V, Qt::ControlModifier);
    pond.key(Qt::Key_Return);
    CHECK(namesOn(pond, 4, 3) == ClassNames{"Rock"});
    CHECK(onStage(pond).at(1).settings == std::vector<Setting<Id>>{{pond.classNamed("Fly").attributes.at(0).id, "5"}});
    pond.key(Qt::Key_Z, Qt::ControlModifier);
    CHECK(pond.project().classes.size() == 1);
}

TEST_CASE("Stage tools: Paint and Erase draw lines, rectangles and fills") {
    Pond pond("....../....../....../....../......", "Rock");
    pond.press("Paint");
    pond.press("Rectangle");
    pond.drag(pond.ground(), pond.cell(4, 4), pond.cell(0, 1));
    pond.press("Erase");
    pond.drag(pond.ground(), pond.cell(1, 2), pond.cell(3, 3));
    CHECK(pond.after(0) == "....../#####./#...#./#...#./#####.");
    pond.press("Paint");
    pond.press("Fill");
    paintOn(pond, "Fly", 2, 2);
    CHECK(pond.after(0) == "....../#####./#fff#./#fff#./#####.");
    pond.press("Erase");
    pond.click(pond.ground(), pond.cell(0, 1));
    pond.press("Line");
    pond.drag(pond.ground(), pond.cell(0, 0), pond.cell(4, 4));
    CHECK(pond.after(0) == "....../....../.f.f../.ff.../......");
}

TEST_CASE("Stage tools: paint replaces what it would bury, and nothing else") {
    Robot robot;
    for (const char* name : {"Brick", "Vitamin", "Grass", "Hero", "Goal", "Box"}) {
        robot.makeClass(name, QString(name).toLower());
    }
    robot.press("Paint");
    int column = 0;
    for (const auto& [first, second, left] :
         {std::tuple("Vitamin", "Brick", ClassNames{"Brick"}), std::tuple("Grass", "Brick", ClassNames{"Brick"}),
          std::tuple("Grass", "Hero", ClassNames{"Grass", "Hero"}),
          std::tuple("Goal", "Box", ClassNames{"Goal", "Box"})}) {
        paintOn(robot, first, ++column, 1);
        paintOn(robot, second, column, 1);
        CHECK(namesOn(robot, column, 1) == left);
    }
    robot.press("Select");
    robot.click(robot.ground(), robot.cell(1, 1));
    robot.key(Qt::Key_D, Qt::ControlModifier);
    robot.click(robot.ground(), robot.cell(4, 1));
    CHECK(namesOn(robot, 4, 1) == ClassNames{"Brick"});
}

TEST_CASE("Stage tools: solid characters and walls do not share a cell") {
    Robot robot("sokoban.mimica");
    robot.pick("Scenes", {"New Scene"});
    robot.press("Paint");
    for (const char* name : {"Wall", "Goal", "Player", "Box"}) {
        paintOn(robot, name, 1, 1);
    }
    CHECK(namesOn(robot, 1, 1) == ClassNames{"Goal", "Box"});
    paintOn(robot, "Wall", 1, 1);
    CHECK(namesOn(robot, 1, 1) == ClassNames{"Wall"});
}

TEST_CASE("Stage tools: a dot opens a wall that rules keep others out of") {
    Robot robot("pacman.mimica");
    robot.press("Paint");
    paintOn(robot, "Vitamin", 0, 0);
    CHECK(namesOn(robot, 0, 0) == ClassNames{"Vitamin"});
}

TEST_CASE("Stage tools: the corner handle resizes the whole class") {
    Pond pond("#....../......./..#..../......./.......");
    const auto size = [&] { return pond.project().bodyOf(pond.classNamed("Rock").id).size; };
    const auto handle = [&] {
        return SelectTool::sizeHandleOf(Box::around({75, 75}, size()), 1 / pond.stage().transform().m11());
    };
    pond.click(pond.ground(), pond.cell(2, 2));
    pond.drag(pond.ground(), pond.stage().fromStage(handle()), pond.stage().fromStage(handle() + Point{13, 13}));
    CHECK(size() == Point{60, 60});
    dragHolding(pond, Qt::ShiftModifier, pond.stage().fromStage(handle()),
                pond.stage().fromStage(handle() - Point{4, 4}));
    CHECK(std::abs(size().x - 52) <= 1);
    pond.key(Qt::Key_Z, Qt::ControlModifier);
    pond.key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(size() == Point{75, 75});
}

TEST_CASE("Stage tools: a scene of 100,000 is filled, selected, cut and pasted") {
    Project project = Project::blank("Big");
    edits::addClass(project, "Dot", rootClassId);
    edits::resize(project.scenes[0], 400, 250, project.grid);
    Robot robot(project);
    robot.press("Paint");
    robot.press("Fill");
    paintOn(robot, "Dot", 200, 100);
    CHECK(onStage(robot).size() == 100'000);
    robot.key(Qt::Key_A, Qt::ControlModifier);
    robot.key(Qt::Key_X, Qt::ControlModifier);
    CHECK(onStage(robot).empty());
    robot.key(Qt::Key_V, Qt::ControlModifier);
    robot.click(robot.ground(), robot.cell(20, 20));
    CHECK(onStage(robot).size() == 100'000);
    CHECK(selectedCount(robot) == 100'000);
}

TEST_CASE("Stage tools: a game is played on the whole screen, and Escape comes back") {
    Robot robot("pacman-paper.mimica");
    const FrameView& studio = robot.stage();
    robot.press("Play full screen");
    CHECK(robot.window().isFullScreen());
    CHECK_FALSE(robot.window().menuBar()->isVisible());
    CHECK(robot.stage().width() == robot.window().width());
    robot.key(Qt::Key_Up);
    Robot::await("the first step", [&] { return robot.run().state().step > 0; });
    robot.key(Qt::Key_Escape);
    CHECK_FALSE(robot.window().isFullScreen());
    CHECK_FALSE(robot.run().isPlaying());
    CHECK(&robot.stage() == &studio);
    robot.key(Qt::Key_F11);
    CHECK(robot.run().isPlaying());
    robot.key(Qt::Key_F11);
    CHECK(robot.window().menuBar()->isVisible());
}
