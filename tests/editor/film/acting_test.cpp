#include "asmobj/timeline/soundness.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/xml/formats.h"
#include "editor/core/document/document.h"
#include "editor/hierarchy/acting/camera_presets.h"
#include "stage/film/recorder.h"
#include "stage/film/timeline_playback.h"
#include "stage/render/composition.h"
#include "stage/render/lenses.h"
#include "stage/render/tween.h"
#include "tests/editor/support/game.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::test;

namespace {

using Numbers = std::vector<double>;

/// One Ball at 45, 45, whose class has a whole number `n`.
struct Court {
    Court() {
        project.classAt(ball).attributes = {{n, "n", std::int64_t{0}}};
        project.scenes[0].placements.edit() = {{.type = ball, .position = {45, 45}}};
    }

    void add(Motion motion) {
        motion.id = project.newId();
        motion.name = "motion";
        project.classAt(ball).motions.push_back(std::move(motion));
    }

    /// As it is after being saved and opened.
    [[nodiscard]] Game game() const {
        const Project again = std::get<Project>(readXml(writeXml(project).value()).value());
        REQUIRE(again == project);
        return {programOf(again).value()};
    }

    /// After each step.
    [[nodiscard]] Numbers trace(std::uint32_t slot, int steps) const {
        Game run = game();
        Numbers values;
        while (std::ssize(values) < steps) {
            run.wait(1);
            values.push_back(run.state.value(run.state.find(1).value(), slot));
        }
        return values;
    }

    Project project = Project::blank("One");
    Id ball = edits::addClass(project, "Ball", rootClassId);
    Id n = project.newId();
};

bool isNear(Point one, Point other) {
    return std::hypot(one.x - other.x, one.y - other.y) < 0.01;
}

} // namespace

TEST_CASE("An animated value follows its law between its times") {
    Court court;
    using enum Motion::End;
    SECTION("linear, and late") {
        court.add({.parts = {{.of = "x", .to = 40}}, .over = 4, .starts = {Cue::When::Steps, 2}});
        CHECK(court.trace(slot::posX, 7) == Numbers{45, 45, 55, 65, 75, 85, 85});
    }
    SECTION("eased, from a start value") {
        court.add({.parts = {{.of = "y", .from = 100, .to = 164}},
                   .hasStartValue = true,
                   .end = To,
                   .law = Motion::Law::Eased,
                   .over = 4});
        CHECK(court.trace(slot::posY, 5) == Numbers{110, 132, 154, 164, 164});
    }
    SECTION("without an end value, until its time is up") {
        court.add({.parts = {{.of = "x", .to = 3}}, .end = Open, .stops = {Cue::When::Steps, 3}});
        CHECK(court.trace(slot::posX, 4) == Numbers{48, 51, 54, 54});
    }
    SECTION("a whole number") {
        court.add({.parts = {{.of = std::to_string(numberOf(court.n)), .to = 10}}, .over = 3});
        CHECK(court.trace(slot::firstOwn, 4) == Numbers{3, 7, 10, 10});
    }
    SECTION("a formula, which stops at the end value") {
        court.add({.parts = {{.of = "x", .to = 100, .formula = "current + 10 * clock"}},
                   .end = To,
                   .law = Motion::Law::Formula});
        CHECK(court.trace(slot::posX, 4) == Numbers{55, 75, 100, 100});
    }
}

TEST_CASE("A character comes on and goes off by its lifetime") {
    Court court;
    court.project.classAt(court.ball).lifetime = {{Cue::When::Steps, 2}, {Cue::When::Steps, 3}};
    Game game = court.game();
    std::string presence;
    for (int step = 0; step < 7; ++step) {
        presence += std::to_string(game.count("Ball"));
        game.wait(1);
    }
    CHECK(presence == "0011100");
}

TEST_CASE("The stone falls by its law once the person drops it") {
    Game game{programOf(sample("falling-stone.mimica")).value()};
    game.wait(12);
    CHECK(game.all("Stone").at(0).position.y == 84);
    for (int clock = 1; clock <= 17; ++clock) {
        game.wait(1);
        CHECK(game.all("Stone").at(0).position.y == 84 + 0.5 * clock * clock);
    }
    game.wait(2);
    CHECK(game.count("Stone") == 0);
    CHECK(game.count("Splash") == 1);
    game.wait(6);
    CHECK(game.count("Splash") == 0);
}

TEST_CASE("The ball's five acts are what its animated values do") {
    const auto project = std::make_shared<const Project>(sample("bouncing-ball.mimica"));
    Game game{programOf(*project).value()};
    REQUIRE(project->timeline->tracks.at(0).courses.at(0).acts.size() == 5);
    const TimelinePlayback playback(project, game.program, project->timeline->tracks);
    for (int step = 0; step <= 60; ++step) {
        CAPTURE(step);
        CHECK(isNear(castOf(*game.program, playback.at(step).state).at(0).position, game.all("Ball").at(0).position));
        game.wait(1);
    }
}

TEST_CASE("The story goes through its scenes, by time and by message, and dissolves") {
    Game game{programOf(sample("lost-star.mimica")).value()};
    std::vector<std::uint64_t> cuts;
    Numbers opacities;
    while (game.state.outcome == Outcome::Running && game.state.step < 500) {
        const std::size_t scene = game.state.scene;
        game.wait(1);
        if (game.state.scene != scene) {
            cuts.push_back(game.state.step);
        }
        REQUIRE(game.count("Star") == 1);
        const std::vector<Camera> cameras = camerasOf(*game.program, game.state);
        REQUIRE(cameras.size() == (game.state.scene == 1 ? 2 : 1));
        if (cameras.size() == 2) {
            opacities.push_back(cameras.back().opacity);
        }
    }
    CHECK(cuts == std::vector<std::uint64_t>{35, 104});
    CHECK(game.state.step == 154);
    CHECK(std::ranges::is_sorted(opacities));
    CHECK(std::set(opacities.begin(), opacities.end()).size() == 13);
    CHECK(game.all("Star").at(0).position == Point{140, 60});
}

TEST_CASE("Between two steps, a character goes and turns the short way, also round an edge") {
    using namespace sandbox;
    sandbox::Sketch sketch(Edges::Wrap);
    sketch.define("Walker", block({moveBy("this", {30, 0}), set("this", "rotation", 10)}));
    const AgentId walker = sketch.place("Walker", cell(9, 0), 350);
    Trial trial(sketch);
    const State before = trial.state;
    const std::string after = trial.advance().dump();
    for (const auto& [share, x, rotation] :
         {std::tuple(0.0, 285.0, 350.0), {0.25, 292.5, 355.0}, {0.75, 7.5, 5.0}, {1.0, 15.0, 10.0}}) {
        const State between = tween(*trial.program, before, trial.state, share);
        CHECK(between.position(between.find(walker).value()) == Point{x, 15});
        CHECK(between.value(between.find(walker).value(), slot::rotation) == rotation);
    }
    CHECK(trial.dump() == after);
    CHECK(before.position(before.find(walker).value()) == cell(9, 0));
}

TEST_CASE("A recorded run plays as it was run") {
    Project project = sample(GENERATE("pacman.mimica", "lost-star.mimica", "frogger.mimica"));
    Game game{programOf(project).value()};
    std::set<Id> classes;
    std::ranges::transform(project.classes, std::inserter(classes, classes.end()), &CharacterClass::id);
    Recorder recorder(classes);
    std::vector<State> states;
    for (int step = 0; step < 120; ++step) {
        recorder.add({game.program, game.state});
        states.push_back(game.state);
        game.play({step % 20 < 10 ? "Left" : "Up"});
    }
    recorder.appendTo(project.timeline.edit(), "Scenery");
    tidy(project.timeline.edit());
    REQUIRE(std::get<Project>(readXml(writeXml(project).value()).value()) == project);
    const TimelinePlayback playback(std::make_shared<const Project>(project), game.program, project.timeline->tracks);
    const auto picture = [&](const State& state) {
        std::multiset<std::string> seen;
        for (Standing one : castOf(*game.program, state)) {
            one.position = {quantised(one.position.x), quantised(one.position.y)};
            seen.insert((std::ostringstream() << one).str());
        }
        return seen;
    };
    for (std::size_t step = 0; step < states.size(); ++step) {
        CAPTURE(project.title, step);
        const State played = playback.at(static_cast<double>(step)).state;
        std::vector<std::string> differences;
        std::ranges::set_symmetric_difference(picture(played), picture(states[step]), std::back_inserter(differences));
        REQUIRE(differences == std::vector<std::string>());
        REQUIRE(played.scene == states[step].scene);
        for (std::size_t index = 0; index < project.variables.size(); ++index) {
            // A recording has no cell values, and so none of their totals.
            REQUIRE((project.variables[index].cells || played.worldValues[index] == states[step].worldValues[index]));
        }
    }
}

TEST_CASE("Cameras change the picture and never the run") {
    const Project plain = sample("pacman.mimica");
    const auto pacman = std::ranges::find(plain.classes, "Pacman", &CharacterClass::name)->id;
    Game unwatched{programOf(plain).value()};
    const std::vector<std::string_view> keys{"Left", "-", "-", "Up", "-", "-", "-", "Right", "-", "-"};
    unwatched.play(keys);
    std::vector<QImage> pictures;
    for (int kind = 0; kind < CameraPresets::kindCount; ++kind) {
        CAPTURE(kind);
        Project project = plain;
        CameraPresets::add(project, 0, static_cast<CameraPresets::Kind>(kind), pacman);
        Game game{programOf(project).value()};
        game.play(keys);
        CHECK(game.all("Pacman") == unwatched.all("Pacman"));
        CHECK(game.value("score") == unwatched.value("score"));
        game.wait(5);
        const QImage picture =
            compose(StageFrame::of(*game.program, game.state), camerasOf(*game.program, game.state), {320, 180});
        CHECK(std::ranges::count(pictures, picture) == 0);
        pictures.push_back(picture);
    }
}

TEST_CASE("A camera that follows keeps its character in the middle of its own part of the picture") {
    Court court;
    court.add({.parts = {{.of = "x", .to = 400}, {.of = "y", .to = 300}}});
    CameraPresets::add(court.project, 0, CameraPresets::Kind::Halves, court.ball);
    Game game = court.game();
    game.wait(7);
    const auto seenAt = [&](QPointF pixel) {
        return placeInComposition(StageFrame::of(*game.program, game.state), camerasOf(*game.program, game.state),
                                  {400, 200}, pixel)
            .value();
    };
    CHECK(isNear(seenAt({300, 100}), {325, 255}));
    CHECK(isNear(seenAt({100, 100}), game.state.space.bounds().centre()));
}
