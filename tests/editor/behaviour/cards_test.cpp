#include "asmobj/visual/clauses/kinds.h"
#include "editor/behaviour/sketch/sketch_picture.h"
#include "editor/core/text/sentences.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"
#include "tests/support/full_project.h"

#include <QPlainTextEdit>

using namespace mimica;
using namespace mimica::test;

namespace {

using Lines = std::vector<std::string>;

} // namespace

TEST_CASE("A whole rule can be made on its card") {
    Robot robot("walkers.mimica");
    robot.pickInCast("Wall");
    robot.press("Empty rule");
    auto& before = robot.the<SketchPicture>("Before");
    auto& after = robot.the<SketchPicture>("After");

    robot.dragFromCast("Walker", before, before.fromStage({30, 0}));
    robot.drag(before, before.fromStage({30, 0}), before.fromStage({-30, 0}));
    robot.drag(after, after.fromStage({-30, 0}), after.fromStage({-30, -30}));
    CHECK(robot.sentences() == Lines{"If there is a Walker behind, move the Walker to my left."});

    // Nothing can be done to a character that must not be there.
    robot.click(before, before.fromStage({-43, -13}));
    CHECK(robot.sentences() == Lines{"If there is no Walker behind, do nothing."});
    robot.drag(before, before.fromStage({-15, 15}), before.fromStage({-15, 45}));
    CHECK(boxOf(robot.classNamed("Wall").cards[0].branches[0].conditions.at(0)) == Box{{-45, -15}, {-15, 45}});
    robot.press("Undo");

    robot.click(after, after.fromStage({}));
    robot.key(Qt::Key_Delete);
    robot.press("+ Condition");
    robot.choose("A key");
    robot.key(Qt::Key_X);
    robot.press("OK");
    robot.press("Otherwise");
    robot.press("+ Action", 1);
    robot.choose("Looks");
    robot.choose("Change picture…");
    robot.pickPicture("rock");
    CHECK(robot.sentences() ==
          Lines{"If X is pressed and there is no Walker behind, disappear.", "Otherwise, show the picture “rock”."});
}

TEST_CASE("Cards are copied and reordered and switched off") {
    Robot robot("walkers.mimica");
    robot.pickInCast("Walker");
    const Id first = robot.classNamed("Walker").cards.at(0).id;
    robot.press("More");
    robot.choose("Duplicate");
    robot.pickOnCard("More", {"Move Down"});
    CHECK(robot.classNamed("Walker").cards.at(1).id == first);
    robot.press("On");
    CHECK_FALSE(robot.classNamed("Walker").cards.at(1).enabled);
    robot.press("More");
    robot.choose("Copy To");
    robot.choose("Wall");
    CHECK(robot.sees("Every Wall"));
    CHECK(robot.sentences() == Lines{"If there is no Wall ahead, move forward.", "Otherwise, turn right."});
    robot.press("More");
    robot.choose("Show ASM-OBJ");
    CHECK(robot.the<QPlainTextEdit>().toPlainText().contains("RectangularArea"));
    robot.key(Qt::Key_Escape);
    robot.press("More");
    robot.choose("Delete Rule");
    CHECK(robot.classNamed("Wall").cards.empty());
}

TEST_CASE("An inherited card is locked and links to its class") {
    Robot robot("pacman-paper.mimica");
    const Project before = robot.project();
    robot.openCard(static_cast<int>(robot.classNamed("Pacman").cards.size()));
    auto& inherited = robot.the<SketchPicture>("After");
    CHECK(inherited.surface().sketch().figures().front().type == robot.classNamed("Pacman").id);
    robot.drag(inherited, inherited.fromStage({30, 0}), inherited.fromStage({30, 30}));
    CHECK(robot.project() == before);
    robot.press("Change it in Moveable");
    CHECK(robot.sentences() == Lines{"If there is no Brick ahead, move forward."});
}

TEST_CASE("Staying put survives a change of directions") {
    Robot robot("walkers.mimica");
    robot.pickInCast("Walker");
    robot.press("Empty rule");
    robot.press("+ Action");
    robot.choose("Move");
    robot.choose("Stay put");
    robot.press("My directions");
    robot.choose("Screen directions");
    CHECK(robot.sentences().at(0) == "Always stay put.");
}

TEST_CASE("Every kind of clause has a sentence and a name for each setting") {
    const Project project = fullProject();
    const Branch branch;
    const Sentences words({project, rootClassId, branch, Frame::FirstPerson});
    for (const Kind* kind : kinds::all()) {
        CAPTURE(kind->name);
        Clause clause = Clause::of(*kind);
        if (std::ranges::count(kind->parameters, Parameter::Type::Variable, &Parameter::type) > 0) {
            clause.set("variable", project.variables.at(0).id);
        }
        const QString plain = words.clause(clause);
        CHECK_FALSE(plain.isEmpty());
        clause.negated = true;
        CHECK((words.clause(clause) != plain) == kind->isCondition());
        CHECK(words.menuEntry(clause).isEmpty() == kind->menu.empty());
        for (const MenuEntry& entry : kind->menu) {
            CHECK(QFile::exists(QString::fromStdString(":/art/icons/" + std::string(entry.icon) + ".svg")));
            CHECK((entry.submenuParameter.empty() || clause.has(entry.submenuParameter)));
        }
        for (const Parameter& parameter : kind->parameters) {
            CAPTURE(parameter.name);
            CHECK((parameter.type == Parameter::Type::Who || !Sentences::setting(*kind, parameter.name).isEmpty()));
            CHECK(std::ranges::none_of(parameter.choices, [&](std::string_view choice) {
                return Sentences::setting(*kind, choice).isEmpty();
            }));
            // An offset or a direction must turn with a card that applies in several directions.
            const bool hasDirection = parameter.unit == Parameter::Unit::Direction ||
                                      (parameter.unit == Parameter::Unit::Length && parameter.least < 0);
            CHECK((!hasDirection || kind->transform != nullptr));
        }
    }
}
