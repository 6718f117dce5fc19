#include "editor/hierarchy/cast/cast_tree.h"
#include "editor/hierarchy/tree/tree_diagram.h"
#include "stage/views/stage_view.h"
#include "tests/editor/support/robot.h"
#include "tests/editor/support/simple_mode.h"
#include "tests/support/catch.h"

#include <QGraphicsItem>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("In simple mode, the Cast makes families, and sets size and solidity") {
    const SimpleMode simple;
    Robot robot;
    robot.makeClass("Animal");
    robot.makeClass("Frog", "frog");
    robot.dragInCast("Frog", "Animal");
    CHECK(robot.classNamed("Frog").parent == robot.classNamed("Animal").id);
    robot.dragInCast("Animal", "Frog");
    CHECK(robot.classNamed("Animal").parent == rootClassId);

    for (const QStringList& entries : {QStringList{"Solid"}, QStringList{"Size", "Large"}}) {
        robot.click(*robot.the<CastTree>().viewport(), robot.placeInCast("Frog"), Qt::RightButton);
        std::ranges::for_each(entries, [&](const QString& entry) { robot.choose(entry); });
    }
    const Body body = robot.project().bodyOf(robot.classNamed("Frog").id);
    CHECK(body.solid);
    CHECK(body.size == Point{60, 60});

    robot.dragFromCast("Frog", *robot.the<CastTree>().viewport(), {60, 300});
    CHECK(robot.classNamed("Frog").parent == rootClassId);
}

TEST_CASE("The family tree of each game fits its pane, and is large enough to read") {
    Robot robot(GENERATE(QString("pacman.mimica"), QString("frogger.mimica"), QString("platformer.mimica")));
    robot.press("Family tree");
    const auto& tree = robot.the<TreeDiagram>();
    CHECK(tree.viewport()->rect().contains(tree.mapFromScene(tree.scene()->itemsBoundingRect()).boundingRect()));
    CHECK(tree.transform().m11() >= 0.7);
}

TEST_CASE("The family tree names the root Everyone, and shows values, methods and overrides") {
    Robot robot("pacman.mimica");
    robot.press("Family tree");
    QString texts;
    for (const QGraphicsItem* node : robot.the<TreeDiagram>().scene()->items()) {
        texts += node->toolTip();
    }
    for (const char* part : {"Everyone", "does “hunt”", "own way to “hunt”", "has “zoom”"}) {
        CHECK_THAT(texts.toStdString(), hasText(part));
    }
    CHECK_FALSE(texts.contains("VisibleClass"));
}

TEST_CASE("The first-person window offers the view through the character's eyes") {
    Robot robot("pacman-paper.mimica");
    robot.press("First person");
    const auto& view = robot.the<StageView>();
    const AgentId subject = view.subject();
    CHECK_FALSE(view.looksThroughCameras());
    robot.press("In 3D");
    CHECK(view.looksThroughCameras());
    robot.press("In 3D");
    CHECK_FALSE(view.looksThroughCameras());
    CHECK(view.subject() == subject);
}
