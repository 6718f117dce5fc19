#include "editor/core/document/document.h"
#include "interpreter/start.h"
#include "stage/views/stage_view.h"
#include "tests/bench/workloads.h"
#include "tests/editor/support/robot.h"
#include "tests/reference/comparison.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <QPainter>

#include <semaphore>

using namespace mimica;
using namespace mimica::test;

namespace {

/// A run whose steps wait, inside an external function, until they are let through.
struct GatedRun {
    std::shared_ptr<std::counting_semaphore<>> entered = std::make_shared<std::counting_semaphore<>>(0);
    std::shared_ptr<std::counting_semaphore<>> gate = std::make_shared<std::counting_semaphore<>>(0);
    Run run{scoring(1)};

    ~GatedRun() { gate->release(1000); }

    /// Each step adds `amount` to the score, and 100 more if Up was pressed.
    ProgramPtr scoring(double amount) {
        using namespace sandbox;
        Externals externals = Externals::standard();
        externals.add({"Gate", ValueType::Boolean}, [in = entered, open = gate](const ExternalCall&) {
            in->release();
            open->acquire();
            return true;
        });
        Sketch sketch;
        sketch.environment.speed = 60;
        sketch.environment.director = block({conditional(external("Gate", {}), score(amount)),
                                             conditional(external("KeyPressed", {{"key", text("Up")}}), score(100))});
        return compile(sketch.environment, externals).value();
    }

    void awaitEntry() {
        bool hasEntered = false;
        Robot::await("a step to begin", [&] { return hasEntered = hasEntered || entered->try_acquire(); });
    }

    void awaitStep(std::uint64_t step) {
        Robot::await("the step", [&] { return run.state().step == step; });
    }
};

QImage painted(const StageFrame& frame, double scale) {
    QImage image((frame.extent().size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    frame.paintCharacters(painter, frame.extent());
    return image;
}

} // namespace

TEST_CASE("Pause answers in the middle of a step and that step never shows") {
    GatedRun gated;
    gated.run.play();
    gated.awaitEntry();
    gated.run.pause();
    CHECK_FALSE(gated.run.isPlaying());
    CHECK_FALSE(gated.run.isBusy());

    gated.gate->release(2);
    gated.run.stepOnce();
    gated.awaitStep(1);
    CHECK(gated.run.state().worldValues[0] == 1);
    CHECK(gated.run.history().last() == 1);
}

TEST_CASE("An edit in the middle of a step applies to that step and its key is not lost") {
    GatedRun gated;
    gated.run.play();
    gated.run.player().press(keyNames.find("Up").value());
    gated.run.player().release(keyNames.find("Up").value());
    gated.awaitEntry();
    gated.run.amend(gated.scoring(7));
    gated.gate->release(2);
    gated.awaitStep(1);
    CHECK(gated.run.state().worldValues[0] == 107);
}

TEST_CASE("Presses of Step and Back that come faster than the steps all count") {
    GatedRun gated;
    for (int press = 0; press < 5; ++press) {
        gated.run.stepOnce();
    }
    gated.gate->release(500);
    gated.awaitStep(5);
    for (int press = 0; press < 3; ++press) {
        gated.run.seek(gated.run.targetStep() - 1);
    }
    gated.run.stepOnce();
    Robot::await("the run to rest", [&] { return !gated.run.isBusy(); });
    CHECK(gated.run.state().step == 3);
    CHECK(gated.run.state().worldValues[0] == 3);
    CHECK(gated.run.history().last() == 5);
}

TEST_CASE("An edit on the way to another step arrives there and applies from it") {
    GatedRun gated;
    gated.gate->release(500);
    for (std::uint64_t step = 1; step <= 6; ++step) {
        gated.run.stepOnce();
        gated.awaitStep(step);
    }
    gated.run.seek(1);
    gated.awaitStep(1);
    gated.run.seek(4);
    gated.run.amend(gated.scoring(10));
    gated.awaitStep(4);
    gated.run.stepOnce();
    gated.awaitStep(5);
    CHECK(gated.run.state().worldValues[0] == 14);
    CHECK(gated.run.history().at(5).state.worldValues[0] == 14);
    CHECK(gated.run.history().last() == 5);
}

TEST_CASE("Pause drops the presses of Step that are still waiting") {
    GatedRun gated;
    for (int press = 0; press < 50; ++press) {
        gated.run.stepOnce();
    }
    gated.run.pause();
    gated.gate->release(500);
    Robot::await("the run to rest", [&] { return !gated.run.isBusy(); });
    CHECK(gated.run.state().step == 1);
}

TEST_CASE("Play on the way back from the end of a game keeps its history") {
    using namespace sandbox;
    Sketch sketch;
    sketch.environment.director = conditional(equals(call("step"), 2), end(Outcome::Lost));
    Run run(compile(sketch.environment).value());
    for (int press = 0; press < 3; ++press) {
        run.stepOnce();
    }
    Robot::await("the end", [&] { return run.state().outcome == Outcome::Lost; });
    run.seek(2);
    run.play();
    CHECK(run.history().last() == 3);
}

TEST_CASE("A crowd played in real time has the states of one stepped directly and can go back to them") {
    Project project = bench::projectOf("crowd", bench::walkersLayout(160, 6000, true));
    project.speed = 1000;
    Run run(programOf(project).value());
    run.pinSeed(4);
    run.play();
    Robot::await("150 steps", [&] { return run.state().step >= 150; });
    run.pause();
    const auto direct = [&](std::uint64_t steps) {
        State state = start(*run.program(), SeededChance(4)).value();
        while (state.step < steps) {
            REQUIRE(step(*run.program(), state, {}, SeededChance(4)));
        }
        return reference::describe(*run.program(), state);
    };
    CHECK((reference::describe(*run.program(), run.state()) == direct(run.state().step)));
    run.seek(101);
    Robot::await("step 101", [&] { return !run.isBusy(); });
    CHECK((reference::describe(*run.program(), run.state()) == direct(101)));
}

TEST_CASE("A crowd is painted as its characters would be one by one") {
    const ProgramPtr program = programOf(bench::projectOf("wolves-sheep-grass", bench::meadowLayout(40, 600))).value();
    const StageFrame frame = StageFrame::of(*program, start(*program, SeededChance(1)).value());
    constexpr double scale = 8.0 / 30;
    const QImage crowd = painted(frame, scale);
    QImage singly = crowd;
    singly.fill(Qt::white);
    QPainter painter(&singly);
    painter.scale(scale, scale);
    for (const StageFrame::Character& one : frame.characters()) {
        paintSprite(painter, one.sprite, toQt(one.centre));
    }
    painter.end();
    int greatestDifference = 0;
    std::set<QRgb> colours;
    for (int y = 0; y < crowd.height(); ++y) {
        for (int x = 0; x < crowd.width(); ++x) {
            colours.insert(crowd.pixel(x, y));
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue}) {
                greatestDifference =
                    std::max(greatestDifference, std::abs(channel(crowd.pixel(x, y)) - channel(singly.pixel(x, y))));
            }
        }
    }
    CHECK(colours.size() > 50);
    CHECK(greatestDifference <= 3);
}

TEST_CASE("From far out every character still leaves a dot") {
    const bench::Layout layout = bench::walkersLayout(100, 500, true);
    const ProgramPtr program = programOf(bench::projectOf("walkers", layout)).value();
    const QImage image = painted(StageFrame::of(*program, start(*program, SeededChance(1)).value()), 1.0 / 30);
    std::size_t dots = 0;
    for (int pixel = 0; pixel < 100 * 100; ++pixel) {
        dots += image.pixelColor(pixel % 100, pixel / 100) == Qt::white ? 0 : 1;
    }
    CHECK(dots == layout.characters.size());
}

TEST_CASE("A first-person view zooms out until the whole scene is in sight") {
    Run run(programOf(bench::projectOf("walkers", bench::walkersLayout(200, 50))).value());
    StageView view(run);
    view.resize(600, 400);
    view.watch(Viewpoint::First);
    view.zoomBy(1e-6);
    CHECK(view.transform().m11() * 200 * 30 <= 400);
}
