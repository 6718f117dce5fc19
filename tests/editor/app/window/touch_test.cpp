#include "editor/behaviour/cards/card_row.h"
#include "editor/hierarchy/cast/cast_tree.h"
#include "stage/views/key_pad.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// A touch screen that is there for one test.
class Fingers {
public:
    explicit Fingers(Robot& robot) : mRobot(robot) {}

    [[nodiscard]] QPoint at(const QWidget& widget, QPoint place) const { return widget.mapTo(&mRobot.window(), place); }

    /// Each finger goes from the start of its line to the end, and all are lifted after `meanwhile`.
    void swipe(const std::vector<QLine>& ways, const std::function<void()>& meanwhile = [] {}) {
        constexpr int moves = 6;
        for (int move = 0; move <= moves + 1; ++move) {
            if (move > moves) {
                meanwhile();
            }
            auto touch = QTest::touchEvent(mRobot.window().windowHandle(), mScreen.get(), false);
            for (int finger = 0; const QLine& way : ways) {
                const QPoint place = QLineF(way).pointAt(std::min(1.0, 1.0 * move / moves)).toPoint();
                move == 0      ? touch.press(finger, place)
                : move > moves ? touch.release(finger, place)
                               : touch.move(finger, place);
                ++finger;
            }
            touch.commit();
        }
        mRobot.settle();
    }

private:
    Robot& mRobot;
    std::unique_ptr<QPointingDevice> mScreen{QTest::createTouchDevice()};
};

} // namespace

TEST_CASE("A finger drags from the Cast, and a long press opens a menu") {
    Robot robot;
    Fingers fingers(robot);
    robot.makeClass("Frog", "frog");
    const QPoint frog = fingers.at(*robot.the<CastTree>().viewport(), robot.placeInCast("Frog"));
    fingers.swipe({{frog, fingers.at(robot.ground(), robot.cell(8, 7))}});
    REQUIRE(robot.project().scenes[0].placements->size() == 1);
    CHECK(robot.project().scenes[0].placements->front().position == Point{255, 225});

    fingers.swipe({{frog, frog}},
                  [] { Robot::await("a menu", [] { return QApplication::activePopupWidget() != nullptr; }); });
    robot.choose("Solid");
    CHECK(robot.project().bodyOf(robot.classNamed("Frog").id).solid);
}

TEST_CASE("Two fingers zoom the stage, and move nobody") {
    Robot robot("pacman.mimica");
    Fingers fingers(robot);
    const Project before = robot.project();
    const double scale = robot.stage().transform().m11();
    const QPoint middle = fingers.at(robot.ground(), robot.ground().rect().center());
    const QPoint gap(50, 0);
    fingers.swipe({{middle - gap, middle - 2 * gap}, {middle + gap, middle + 2 * gap}});
    CHECK(robot.stage().transform().m11() / scale == Approx(2).epsilon(0.15));
    CHECK(robot.project() == before);
}

TEST_CASE("A swipe scrolls the rules, and moves no card") {
    Robot robot(Robot::File{faultPath("projects/cards500.mimica")});
    Fingers fingers(robot);
    robot.pickInCast("K2");
    const Project before = robot.project();
    const CardRow& row = robot.the<CardRow>({}, 6);
    const QPoint start = fingers.at(row, {60, 10});
    fingers.swipe({{start, start - QPoint(0, 120)}});
    CHECK(fingers.at(row, {60, 10}) == start - QPoint(0, 120));
    CHECK(robot.project() == before);
}

TEST_CASE("On a touch screen a game has buttons for just its keys, which can be held together") {
    Robot robot;
    Fingers fingers(robot);
    REQUIRE(robot.window().workspace().document().open(MIMICA_SOURCE_DIR "/projects/invaders.mimica"));
    robot.settle();
    const KeyPad& pad = robot.the<KeyPad>();
    CHECK(pad.buttons().size() == 3);
    const auto on = [&](const char* key) {
        const QPoint place = fingers.at(pad, pad.buttons().at(keyNames.find(key).value()).center().toPoint());
        return QLine(place, place);
    };
    robot.press("Play");
    fingers.swipe({on("Left"), on("Space")},
                  [&] { Robot::await("both keys", [&] { return robot.run().player().held().count() == 2; }); });
    CHECK(robot.run().player().held().none());
}
