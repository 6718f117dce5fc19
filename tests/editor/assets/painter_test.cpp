#include "editor/assets/pictures/canvas.h"
#include "stage/media/picture_loader.h"
#include "stage/render/screenshot.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

using namespace mimica;
using namespace mimica::test;

namespace {

/// In tenths of the sheet.
void stroke(Robot& robot, const QString& tool, QPoint from, QPoint to) {
    robot.press(tool);
    auto& canvas = robot.the<Canvas>();
    const auto place = [&](QPoint tenths) { return canvas.sheet().topLeft() + tenths * canvas.sheet().width() / 10; };
    robot.drag(canvas, place(from), place(to));
}

bool isPainted(const Picture& picture, QPoint tenths) {
    return renderPicture(picture, {200, 200}).pixelColor(tenths * 20).alpha() > 128;
}

QByteArray redPng() {
    QImage image(40, 30, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

TEST_CASE("A character is painted with shapes, fill, eraser, mirror and undo, in two pictures") {
    Robot robot;
    robot.press("New");
    robot.press("Paint my own");
    robot.press("Keep it");
    CHECK(robot.sees("Paint something first"));
    stroke(robot, "Rectangle", {1, 1}, {5, 5});
    stroke(robot, "Fill", {3, 3}, {3, 3});
    stroke(robot, "Eraser", {2, 4}, {4, 4});
    stroke(robot, "Line", {1, 9}, {9, 9});
    robot.press("Undo");
    robot.press("Copy");
    robot.press("Mirror");
    stroke(robot, "Pencil", {1, 7}, {3, 7});
    robot.press("Stays upright");
    robot.press("Keep it");
    robot.press("Make it");

    const CharacterClass& made = robot.project().classes.at(1);
    const PictureSet pictureSet = pictureSetOf(robot.project(), made.id);
    REQUIRE(pictureSet.pictures.size() == 2);
    CHECK(pictureSet.turning == Turning::Upright);
    for (const auto& [tenths, inFirst, inSecond] :
         {std::tuple(QPoint(3, 2), true, false), std::tuple(QPoint(7, 2), false, true),
          std::tuple(QPoint(3, 4), false, false), std::tuple(QPoint(5, 9), false, false),
          std::tuple(QPoint(2, 7), false, true)}) {
        CAPTURE(tenths.x(), tenths.y());
        CHECK(isPainted(pictureSet.pictures[0], tenths) == inFirst);
        CHECK(isPainted(pictureSet.pictures[1], tenths) == inSecond);
    }
}

TEST_CASE("A selected part of a painting is moved over another without harming it, and deleted") {
    Robot robot;
    robot.press("New");
    robot.press("Paint my own");
    robot.press("Huge");
    stroke(robot, "Pencil", {2, 2}, {2, 2});
    stroke(robot, "Pencil", {5, 5}, {5, 5});
    stroke(robot, "Pencil", {8, 2}, {8, 2});
    stroke(robot, "Select", {7, 1}, {9, 3});
    robot.key(Qt::Key_Delete);
    stroke(robot, "Select", {1, 1}, {3, 3});
    stroke(robot, "Select", {2, 2}, {5, 5});
    stroke(robot, "Select", {5, 5}, {8, 8});
    robot.press("Keep it");
    robot.press("Make it");
    const Picture& picture = robot.project().pictures.at(0);
    CHECK_FALSE(isPainted(picture, {2, 2}));
    CHECK_FALSE(isPainted(picture, {8, 2}));
    CHECK(isPainted(picture, {5, 5}));
    CHECK(isPainted(picture, {8, 8}));
}

TEST_CASE("Typed words are written on a painting where they are dropped") {
    Robot robot;
    robot.press("New");
    robot.press("Paint my own");
    robot.press("Huge");
    robot.press("Text");
    robot.type("I");
    stroke(robot, "Text", {2, 5}, {7, 5});
    robot.press("Keep it");
    robot.press("Make it");
    CHECK(isPainted(robot.project().pictures.at(0), {7, 5}));
    CHECK_FALSE(isPainted(robot.project().pictures.at(0), {2, 5}));
}

TEST_CASE("A painting is not thrown away without asking") {
    Robot robot;
    robot.press("New");
    robot.press("Paint my own");
    stroke(robot, "Oval", {1, 1}, {9, 9});
    robot.key(Qt::Key_Escape);
    robot.press("Keep it");
    robot.key(Qt::Key_Escape);
    robot.press("Keep it");
    REQUIRE(robot.project().pictures.size() == 1);
    CHECK(isPainted(robot.project().pictures[0], {5, 1}));
}

TEST_CASE("A pasted picture becomes a character, and a dropped one a background") {
    Robot robot;
    auto* pasted = new QMimeData;
    pasted->setData("image/png", redPng());
    QGuiApplication::clipboard()->setMimeData(pasted);
    robot.key(Qt::Key_V, Qt::ControlModifier);
    robot.press("New character");
    robot.press("Make it");
    CHECK(isPainted(*robot.project().findPicture(robot.project().classes.at(1).picture), {5, 5}));

    QMimeData dropped;
    dropped.setData("image/png", redPng());
    QDragEnterEvent enter({600, 400}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({600, 400}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(robot.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(robot.window().windowHandle(), &drop);
    robot.key(Qt::Key_Shift);
    robot.press("Background");
    const auto ground = [&] {
        return screenshot(*robot.run().program(), robot.run().state(), Viewpoint::Third).pixelColor(45, 45);
    };
    CHECK(ground() == Qt::red);
    robot.press("Undo");
    CHECK(ground() != Qt::red);
}
