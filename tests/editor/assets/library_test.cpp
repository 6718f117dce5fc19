#include "editor/assets/pictures/picture_library.h"
#include "editor/core/text/language.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QListWidget>
#include <QScopeGuard>

using namespace mimica;
using namespace mimica::test;

namespace {

std::string picturesInSight(Robot& robot) {
    const auto& list = robot.the<QListWidget>("Pictures");
    QStringList names;
    for (int row = 0; row < list.count(); ++row) {
        if (!list.isRowHidden(row)) {
            names << list.item(row)->text();
        }
    }
    return names.join(' ').toStdString();
}

} // namespace

TEST_CASE("The picture library is narrowed by category and by search") {
    Robot robot;
    robot.makeClass("Frog", "frog");
    robot.press("New");
    robot.press("Vehicles");
    CHECK(picturesInSight(robot) == "car rocket ship truck");
    robot.press("Mine");
    CHECK(picturesInSight(robot) == "frog");
    robot.set("Search", "Red BLOCKS");
    CHECK(picturesInSight(robot) == "block-red");
    robot.set("Search", "zebra");
    CHECK(robot.sees("Try another word"));
    robot.fill(robot.the<QWidget>("Search"), "bullet");
    robot.press("Make it");
    CHECK(robot.project().findPicture(robot.classNamed("Shot").picture)->name == "shot");
}

TEST_CASE("The picture library has a category for every picture, and finds it in the user's language") {
    for (const Picture& picture : libraryPictures()) {
        INFO(picture.name);
        CHECK_FALSE(PictureLibrary::categoriesOf(picture, PictureUse::Character).isEmpty());
    }
    const auto restore = qScopeGuard([] { language::use("en"); });
    language::use("es");
    const QString words = PictureLibrary::searchWordsOf(*std::ranges::find(libraryPictures(), "tree", &Picture::name),
                                                        PictureUse::Character);
    CHECK(PictureLibrary::matches(words, "arbol"));
    CHECK(PictureLibrary::matches(words, "tree"));
    CHECK_FALSE(PictureLibrary::matches(words, "gato"));
}
