#include "asmobj/visual/edit/class_transfer.h"
#include "editor/assets/pictures/artwork.h"
#include "editor/assets/pictures/sprite_sheet.h"
#include "editor/hierarchy/cast/cast_tree.h"
#include "stage/media/picture_loader.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>

using namespace mimica;
using namespace mimica::test;

namespace {

const QList<QColor> frameColours{Qt::red, Qt::green, Qt::blue, Qt::yellow, Qt::cyan};

/// Three columns and two rows, of which the last cell is empty.
QImage sheetOfFive(int cell, const QColor& ground) {
    QImage image(3 * cell, 2 * cell, QImage::Format_ARGB32);
    image.fill(ground);
    for (int index = 0; index < 5; ++index) {
        QPainter(&image).fillRect(index % 3 * cell + cell / 4, index / 3 * cell + cell / 4, cell / 2, cell / 2,
                                  frameColours[index]);
    }
    return image;
}

void copyToClipboard(const QImage& image) {
    auto* data = new QMimeData;
    data->setData("image/png", QByteArray::fromStdString(*pictureOf(image, {}).bytes));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::vector<Picture> framesOf(const Project& project, const CharacterClass& type) {
    std::vector<Picture> frames;
    for (const Id id : type.flipBook.value().pictures) {
        frames.push_back(*project.findPicture(id));
    }
    return frames;
}

QList<QColor> middleColours(const std::vector<Picture>& frames) {
    QList<QColor> colours;
    for (const Picture& frame : frames) {
        colours << renderPicture(frame, {32, 32}).pixelColor(16, 16);
    }
    return colours;
}

void openFlipBook(Robot& robot, const QString& name) {
    robot.click(*robot.the<CastTree>().viewport(), robot.placeInCast(name), Qt::RightButton);
    robot.choose("Flip-book…");
}

} // namespace

TEST_CASE("A sprite sheet's grid is guessed from its gaps") {
    for (const QColor& ground : {QColor(Qt::transparent), QColor(Qt::magenta)}) {
        const SpriteSheet sheet(sheetOfFive(16, ground));
        CHECK(sheet.guessGrid() == QSize(3, 2));
        const std::vector<Picture> frames = sheet.cut({3, 2}, true);
        CHECK(middleColours(frames) == frameColours);
        CHECK(renderPicture(frames[0], {16, 16}).pixelColor(1, 1).alpha() == 0);
        CHECK(sheet.cut({64, 64}, false).size() == mostFrames);
    }
    CHECK_FALSE(SpriteSheet(sheetOfFive(16, Qt::white).copy(0, 0, 16, 16)).looksLikeOne());
    QImage strip(64, 16, QImage::Format_RGB32);
    strip.fill(Qt::red);
    CHECK(SpriteSheet(strip).guessGrid() == QSize(4, 1));
}

TEST_CASE("A sprite sheet that is pasted becomes a flip-book, cut at its full size") {
    Robot robot;
    copyToClipboard(sheetOfFive(301, Qt::transparent));
    robot.key(Qt::Key_V, Qt::ControlModifier);
    robot.press("New character");
    robot.set("Rows", "1");
    CHECK(robot.sees("3 frames"));
    robot.set("Rows", "2");
    robot.press("Cut it");
    robot.press("Make it");
    const std::vector<Picture> frames = framesOf(robot.project(), robot.project().classes.at(1));
    CHECK(middleColours(frames) == frameColours);
    CHECK(QImage::fromData(QByteArray::fromStdString(*frames[0].bytes)).width() == 301);
    CHECK(robot.project().pictures.size() == 5);
}

TEST_CASE("A sprite sheet is cut in the painter, and its frames are ordered and left out") {
    Robot robot;
    robot.press("New");
    robot.press("Paint my own");
    copyToClipboard(sheetOfFive(16, Qt::white));
    robot.press("Paste");
    robot.press("Leave it whole");
    robot.press("Cut up");
    robot.press("Cut it");
    robot.press("Move this picture down");
    auto& list = robot.the<QListWidget>("Its pictures");
    const QRect third = list.visualItemRect(list.item(2));
    robot.click(*list.viewport(), {third.left() + 12, third.center().y()});
    robot.press("While moving");
    robot.set("Pictures a second", "3");
    robot.press("Keep it");
    robot.press("Make it");
    const CharacterClass& made = robot.project().classes.at(1);
    CHECK(middleColours(framesOf(robot.project(), made)) == QList<QColor>{Qt::green, Qt::red, Qt::yellow, Qt::cyan});
    CHECK(made.flipBook->onlyWhileMoving);
    CHECK(made.flipBook->perSecond == 3);
}

TEST_CASE("A flip-book is made from the Cast in three gestures, is one undo step, and is copied with its class") {
    Robot robot;
    robot.makeClass("Hero", "hero");
    const Project before = robot.project();
    const int start = robot.gestures();
    openFlipBook(robot, "Hero");
    robot.press("Keep it");
    CHECK(robot.gestures() - start <= 3);
    CHECK(framesOf(robot.project(), robot.classNamed("Hero")).at(1).name == "hero-2");
    CHECK(robot.classNamed("Hero").flipBook->onlyWhileMoving);

    Project other = Project::blank("Other");
    importExcerpt(excerptOf(robot.project(), robot.classNamed("Hero").id), other);
    CHECK(framesOf(other, other.classes.at(1)).at(1).name == "hero-2");

    const Project walking = robot.project();
    openFlipBook(robot, "Hero");
    robot.press("Still");
    robot.press("Keep it");
    CHECK_FALSE(robot.classNamed("Hero").flipBook);
    robot.press("Undo");
    CHECK(robot.project().classes == walking.classes);
    robot.press("Undo");
    CHECK(robot.project().classes == before.classes);
}

TEST_CASE("A flip-book comes with a library picture by one tick, and repainting it leaves another class's alone") {
    Robot robot;
    robot.press("New");
    robot.pickPicture("bird");
    robot.press("Flip-book");
    robot.press("Make it");
    const std::vector<Picture> original = framesOf(robot.project(), robot.classNamed("Bird"));
    CHECK(original.at(1).name == "bird-2");

    robot.makeClass("Crow", "bird");
    openFlipBook(robot, "Bird");
    robot.press("Mirror");
    robot.press("Keep it");
    CHECK(robot.project().findPicture(robot.classNamed("Crow").picture)->bytes == original[0].bytes);
    CHECK(framesOf(robot.project(), robot.classNamed("Bird")).at(0).bytes != original[0].bytes);
}
