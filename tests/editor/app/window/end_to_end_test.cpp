#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// Presses Play, and returns the stage before the first step and after each of the next eight.
std::vector<std::vector<Standing>> watchPlay(Robot& robot) {
    Run& run = robot.run();
    std::vector<std::vector<Standing>> film{castOf(*run.program(), run.state())};
    const QObject camera;
    QObject::connect(&run, &Run::stepped, &camera, [&] { film.push_back(castOf(*run.program(), run.state())); });
    robot.press("Play");
    CHECK(robot.stage().hasFocus());
    Robot::await("eight steps", [&] { return film.size() > 8; });
    robot.press("Pause");
    film.resize(9);
    return film;
}

} // namespace

TEST_CASE("From an empty project to a saved game with only the mouse and the keys") {
    const std::array angles{0.0, 90.0, 180.0, 270.0, 45.0};
    Robot robot;
    robot.makeClass("Brick", "brick");
    robot.makeClass("Moveable");
    robot.makeClass("Pacman", "pacman", "Moveable");
    robot.makeClass("Ghost", "ghost", "Moveable");

    // The stand-in of the practice stage is on cell 5, 4.
    robot.pickInCast("Moveable");
    robot.press("Teach");
    CHECK(robot.sees("Show what every Moveable does"));
    robot.click(robot.ground(), robot.cell(6.1, 4));
    robot.dragFromCast("Brick", robot.ground(), robot.cell(6.1, 4));
    robot.click(robot.ground(), robot.cell(5.5, 3.5) + QPoint(10, 10));
    CHECK(robot.sentences() == std::vector<std::string>{"If there is no Brick ahead, do nothing."});
    robot.drag(robot.ground(), robot.cell(5, 4), robot.cell(6, 4));
    robot.press("Done");
    CHECK(robot.sentences() == std::vector<std::string>{"If there is no Brick ahead, move forward."});
    robot.pickInCast("Ghost");
    CHECK(robot.sees("From Moveable"));

    for (const auto& [name, row] : {std::pair("Pacman", 6), std::pair("Ghost", 8)}) {
        for (int index = 0; index < 5; ++index) {
            robot.place(name, 2 + 2 * index, row);
            robot.turn(2 + 2 * index, row, 0, angles.at(static_cast<std::size_t>(index)));
        }
    }
    robot.pickInCast("Brick");
    robot.press("Paint");
    robot.drag(robot.ground(), robot.cell(3, 2), robot.cell(5, 2));
    const Project arranged = robot.project();
    REQUIRE(arranged.scenes[0].placements->size() == 13);

    const std::vector<std::vector<Standing>> film = watchPlay(robot);
    const std::array<Point, 5> ways{{{30, 0}, {0, -30}, {-30, 0}, {0, 30}, {21.213, -21.213}}};
    for (std::size_t index = 0; index < 10; ++index) {
        CAPTURE(index);
        const Point moved = film[1][index].position - film[0][index].position;
        CHECK(film[1][index].type == (index < 5 ? "Pacman" : "Ghost"));
        CHECK(moved.x == Approx(ways.at(index % 5).x).margin(0.001));
        CHECK(moved.y == Approx(ways.at(index % 5).y).margin(0.001));
    }
    // The two that go up have stopped under the bricks.
    CHECK(film[8][1].position == Point{135, 105});
    CHECK(film[8][6].position == Point{135, 105});
    CHECK(robot.project() == arranged);

    robot.press("Save");
    robot.giveFileName(robot.path("game"));
    CHECK_FALSE(robot.window().isWindowModified());
    robot.key(Qt::Key_N, Qt::ControlModifier);
    REQUIRE(robot.project().classes.size() == 1);
    robot.key(Qt::Key_O, Qt::ControlModifier);
    robot.giveFileName(robot.path("game.mimica"));
    CHECK(robot.project() == arranged);
    CHECK(watchPlay(robot) == film);
}
