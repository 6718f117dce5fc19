#include "editor/assets/sounds/sound_files.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QPushButton>

using namespace mimica;
using namespace mimica::test;

namespace {

void chooseMusic(Robot& robot, const QString& entry) {
    robot.press("Settings");
    robot.click(robot.the<QPushButton>("Music"), {10, 10});
    robot.choose(entry);
}

std::string soundNames(Robot& robot) {
    std::string names;
    for (const Sound& sound : robot.project().sounds) {
        names += sound.name + (sound.id == robot.project().scenes[0].music ? "*;" : ";");
    }
    return names;
}

} // namespace

TEST_CASE("A scene gets a tune in its settings, and a tune that nothing plays is dropped") {
    Pond pond(">");
    chooseMusic(pond, "calm");
    pond.press("Done");
    CHECK(soundNames(pond) == "calm*;");
    CHECK(pond.run().state().music == 0U);
    chooseMusic(pond, "chase");
    pond.press("Done");
    CHECK(soundNames(pond) == "chase*;");
    pond.press("Undo");
    CHECK(soundNames(pond) == "calm*;");
    pond.then({"Sound", "Play a sound", "Tunes", "calm"});
    chooseMusic(pond, "No music");
    pond.press("Done");
    CHECK(soundNames(pond) == "calm;");
    pond.then({"Sound", "Play music", "tense"});
    pond.after(1);
    CHECK(pond.run().state().music == 1U);
}

TEST_CASE("A file becomes a scene's music, a bad one is refused, and Undo brings back a cancelled one") {
    Robot robot;
    REQUIRE(saveBytes(*librarySounds().front().bytes, robot.path("song.wav")));
    REQUIRE(saveBytes("No sound", robot.path("bad.wav")));
    chooseMusic(robot, "From a file…");
    robot.giveFileName(robot.path("bad.wav"));
    CHECK(robot.sees("could not be used"));
    robot.key(Qt::Key_Escape);
    robot.pick("No music", {"From a file…"});
    robot.giveFileName(robot.path("song.wav"));
    robot.press("Cancel");
    CHECK(soundNames(robot) == "");
    robot.press("Undo");
    chooseMusic(robot, "song");
    robot.press("Done");
    CHECK(soundNames(robot) == "song*;");
}
