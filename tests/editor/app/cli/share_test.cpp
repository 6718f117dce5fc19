#include "editor/core/files/files.h"
#include "editor/core/files/game_page.h"
#include "editor/core/files/replay_link.h"
#include "editor/core/files/state_json.h"
#include "editor/core/widgets/drag.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// The player's page without its program, which only `./run web` can build.
std::string emptyPlayer() {
    return fileBytes(MIMICA_SOURCE_DIR "/web/page/page.html");
}

} // namespace

TEST_CASE("mimica share writes a page that opens as its project, or says how to get the player") {
    const Sandbox box;
    REQUIRE(QDir(box.path({})).mkpath("bin"));
    REQUIRE(QFile::copy(Sandbox::program(), box.path("bin/mimica")));
    const auto share = [&] {
        return box.execute(box.path("bin/mimica"), {"share", "coins.mimica", "-o", "game.html"});
    };
    const Finished without = share();
    CHECK(without.status == 1);
    CHECK_THAT(without.errors, hasText("./run web"));
    CHECK_FALSE(QFileInfo::exists(box.path("game.html")));

    REQUIRE(QDir(box.path({})).mkpath("share/mimica"));
    box.write("share/mimica/player.html", emptyPlayer());
    CHECK(share().status == 0);
    CHECK(box.run({"game.html", "--steps", "5", "--agents"}) == box.run({"coins.mimica", "--steps", "5", "--agents"}));
    CHECK_THAT(box.refusal(1, {"validate", "share/mimica/player.html"}), hasText("holds no Mimica project"));
}

TEST_CASE("A user's text adds no element to a shared page") {
    Project project = sample("walkers.mimica");
    project.title =
        GENERATE("</title><script>alert(1)</script>", "<!-- id=\"mimica-project\">x<", "Tom & «Zoë» {{parts}}");
    project.note = project.title;
    const std::string page = gamePageOf(project, "unused", emptyPlayer()).value();
    CHECK(std::ranges::count(page, '<') == std::ranges::count(emptyPlayer(), '<'));
    CHECK(loadBytes(page).value().project == project);
}

TEST_CASE("A shared hand-in does not name its pupil") {
    Project project = sample("challenges/4-turn.mimica");
    project.challenge.value().pupil = "Pupil";
    const std::string page = gamePageOf(project, {}, emptyPlayer()).value();
    CHECK(loadBytes(page).value().project.value().challenge.value().pupil.empty());
}

TEST_CASE("A page that is dropped on the studio opens as a copy, so Save cannot replace it") {
    Robot robot;
    const QString path = robot.path("game.html");
    REQUIRE(saveBytes(gamePageOf(sample("walkers.mimica"), {}, emptyPlayer()).value(), path));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    dropAt(data, robot.ground().mapToGlobal(QPoint(50, 50)));
    robot.settle();
    CHECK(robot.project() == sample("walkers.mimica"));
    CHECK(robot.window().workspace().document().path().isEmpty());
}

TEST_CASE("A replay link plays what mimica run does, and pauses") {
    Project project = sample("pacman.mimica");
    project.speed = GENERATE(60, 1000);
    Robot robot(project);
    const ReplayLink link = readReplayLink("seed=7&steps=12&keys=Left%20-%20Up+Left%20Down").value().value();
    Run& run = robot.run();
    run.perform(link.seed, link.inputs, link.steps);
    Robot::await("the pause", [&] { return !run.isPlaying(); });
    QJsonObject json = summaryJson(*run.program(), run.state(), run.seed());
    json["agents"] = agentsJson(*run.program(), run.state());
    const QString file = MIMICA_SOURCE_DIR "/projects/pacman.mimica";
    CHECK(jsonText(json) ==
          jsonText(Sandbox().run({file, "--seed", "7", "--steps", "12", "--keys", "Left - Up+Left Down", "--agents"})));

    CHECK(readReplayLink("keys=Up%20Up").value().value().steps == 2);
    CHECK_FALSE(readReplayLink("top").value());
    CHECK(readReplayLink("steps=-1").error().problem == Problem::BadReplayLink);
    CHECK_FALSE(readReplayLink("keys=Jump"));
}
