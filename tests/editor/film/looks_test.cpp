#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/picture_library.h"
#include "editor/core/document/document.h"
#include "stage/render/bubble.h"
#include "stage/render/composition.h"
#include "stage/render/lenses.h"
#include "stage/render/screenshot.h"
#include "stage/render/tween.h"
#include "stage/views/values_strip.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// A Cat on a scene of 60 by 30 cells, at twelve steps a second.
struct Prairie {
    Prairie() {
        project.speed = 12;
        project.scenes[0].columns = 60;
        project.scenes[0].rows = 30;
        project.scenes[0].placements.edit() = {{.type = cat, .position = {45, 45}}};
        applyArtwork(project, cat,
                     PictureLibrary::flipBookOf(*std::ranges::find(libraryPictures(), "cat", &Picture::name)).value());
    }

    void setBody(const std::function<void(Body&)>& change) {
        Body body = project.bodyOf(cat);
        change(body);
        project.classAt(cat).body = body;
    }

    Project project = Project::blank("Prairie");
    Id cat = edits::addClass(project, "Cat", rootClassId);
};

Sprite firstSprite(const Program& program, const State& state) {
    return StageFrame::of(program, state).find(1).value().sprite;
}

/// The frame that the Cat shows before each of some steps, as "1" or "2".
std::string framesShown(Game& game, int steps) {
    std::string shown;
    for (; steps > 0; --steps, game.wait(1)) {
        shown += firstSprite(*game.program, game.state).picture->name == "cat" ? '1' : '2';
    }
    return shown;
}

} // namespace

TEST_CASE("Looks: a flip-book turns by the step, at most once in each, and gives way to a character's own picture") {
    Prairie prairie;
    FlipBook& book = *prairie.project.classAt(prairie.cat).flipBook;
    const auto shown = [&] {
        Game game{programOf(prairie.project).value()};
        return framesShown(game, 8);
    };
    CHECK(shown() == "11111111");
    book.onlyWhileMoving = false;
    CHECK(shown() == "11221122");
    book.perSecond = 24;
    CHECK(shown() == "12121212");
    prairie.project.scenes[0].placements.edit()[0].picture = book.pictures[1];
    CHECK(shown() == "22222222");
}

TEST_CASE("Looks: a walk goes on between the moves of a slow character, and stops with it") {
    Pond pond(">...#");
    pond.thenMove();
    Prairie prairie;
    Project project = pond.project();
    const Id frog = pond.classNamed("Frog").id;
    Artwork walk = Artwork::ofClass(prairie.project, prairie.cat);
    std::ranges::for_each(walk.pictures, [](Picture& picture) { picture.id = Id::None; });
    walk.flipping.perSecond = 120;
    applyArtwork(project, frog, walk);
    project.classAt(frog).body = Body{.period = 4};
    project.classAt(pond.classNamed("Rock").id).body = Body{.solid = true};
    project.classAt(frog).body->solid = true;
    Game game{programOf(project).value()};
    game.wait(4);
    CHECK(framesShown(game, 8) == "12121212");
    game.wait(8);
    CHECK(framesShown(game, 8) == "11111111");
}

TEST_CASE("Looks: a character's own size and opacity are drawn between steps, and a hidden one does not speak") {
    Prairie prairie;
    Environment environment = programOf(prairie.project).value()->environment;
    std::ranges::find(environment.classes, prairie.cat, &ClassDefinition::id)->attributes = {
        {Id::None, std::string(sizeAttribute), 100.0},
        {Id::None, std::string(opacityAttribute), 100.0},
        {Id::None, std::string(hiddenAttribute), false}};
    const Game game{compile(environment).value()};
    const Program& program = *game.program;
    const AgentRef cat = game.state.find(1).value();
    const LookSlots& looks = program.classes[cat.table].looks;
    State after = game.state;
    after.tables[cat.table].set(cat.row, *looks.size, 300);
    after.tables[cat.table].set(cat.row, *looks.opacity, 0);
    const Sprite halfway = firstSprite(program, tween(program, game.state, after, 0.5));
    CHECK(halfway.size.x == 2 * firstSprite(program, game.state).size.x);
    CHECK(halfway.opacity == 128);

    after = game.state;
    after.speech[1] = {"Miaow"};
    CHECK(StageFrame::of(program, after).speech.size() == 1);
    after.tables[cat.table].set(cat.row, *looks.hidden, 1);
    CHECK(StageFrame::of(program, after).speech.empty());
    CHECK(screenshot(program, after, Viewpoint::Third).pixel(45, 45) ==
          screenshot(program, after, Viewpoint::Third).pixel(300, 300));
}

TEST_CASE("Looks: a value is shown on its character as a bar or a number, by a choice in its row") {
    Pond pond(".f.F.", "Fly");
    const auto stage = [&] { return screenshot(*pond.run().program(), pond.run().state(), Viewpoint::Third); };
    const QImage plain = stage();
    pond.press("Family tree");
    pond.set("Show on the character", "Show bar");
    pond.set("The bar is full at", "5");
    const QColor red(LookLink().colour.c_str());
    CHECK(stage().pixelColor(33, 27) == red);
    CHECK(stage().pixelColor(55, 27) == Qt::white);
    CHECK(stage().pixelColor(115, 27) == red);
    pond.set("Show on the character", "Show number");
    CHECK(pond.project().dashboard.links.size() == 1);
    CHECK(stage().copy(30, 0, 30, 30) != stage().copy(90, 0, 30, 30));
    pond.set("Show on the character", "Not shown");
    CHECK(stage() == plain);
}

TEST_CASE("Looks: the view follows a character inside the scene, and stays when it goes") {
    Prairie prairie;
    prairie.setBody([](Body& body) { body.followed = true; });
    Game game{programOf(prairie.project).value()};
    const double grid = game.state.space.grid;
    CameraTracker tracker;
    const auto seenAt = [&](QPointF pixel) {
        const Point place = placeInComposition(StageFrame::of(*game.program, game.state),
                                               tracker.camerasFor(*game.program, game.state, {}), {1280, 720}, pixel)
                                .value();
        return QPoint(qRound(place.x / grid), qRound(place.y / grid));
    };
    CHECK(seenAt({1, 1}) == QPoint(0, 0));
    CHECK(seenAt({1279, 719}) == QPoint(20, 11));
    const AgentRef cat = game.state.find(1).value();
    game.state.tables[cat.table].moveTo(cat.row, Point{30, 29} * grid);
    CHECK(seenAt({1279, 719}) == QPoint(40, 30));
    game.state.tables[cat.table].swapRemove(cat.row);
    game.wait(1);
    CHECK(seenAt({1279, 719}) == QPoint(40, 30));
    game.state.sceneStart = game.state.step;
    CHECK(tracker.camerasFor(*game.program, game.state, {}).empty());
}

TEST_CASE("Looks: a character can be picked while the view follows it") {
    Prairie prairie;
    prairie.setBody([](Body& body) { body.followed = true; });
    prairie.project.scenes[0].placements.edit()[0].position = {915, 465};
    Robot robot(prairie.project);
    CHECK_FALSE(robot.stage().looksThroughCameras());
    robot.press("Step");
    REQUIRE(robot.stage().looksThroughCameras());
    robot.click(robot.ground(), robot.ground().rect().center());
    CHECK(robot.window().workspace().selectedAgent() == 1);
}

TEST_CASE("Looks: a bubble is in sight and off its speaker, wherever that stands") {
    const QRectF room(0, 0, 390, 220);
    for (const QSizeF size : {QSizeF(60, 26), QSizeF(150, 140)}) {
        for (int place = 0; place < 8 * 5; ++place) {
            const QRectF speaker(QPoint(place % 8 * 50, place / 8 * 45), QSizeF(40, 40));
            const QRectF bubble = placeOfBubble(speaker, size, room);
            CHECK(room.contains(bubble));
            CHECK_FALSE(bubble.intersects(speaker));
        }
    }
    CHECK(placeOfBubble({100, 100, 40, 40}, {60, 26}, room).bottom() < 100);
}

TEST_CASE("Looks: all shown values fit above a narrow stage") {
    const Robot studio;
    QWidget stage;
    stage.resize(390, 400);
    ValuesStrip strip(&stage);
    QStringList values{"A value with a very long name, which is longer than any line: 1"};
    for (int number = 0; number < 14; ++number) {
        values << QString("points of player %1: 1000").arg(number);
        const int height = strip.present(values);
        CHECK(strip.sizeHint().width() <= 390);
        CHECK(strip.sizeHint().height() <= height);
        CHECK(height < 150);
        CHECK(strip.text().contains(values.last()));
    }
}
