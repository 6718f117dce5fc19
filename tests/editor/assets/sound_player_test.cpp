#include "stage/run/sound_player.h"
#include "tests/editor/support/robot.h"
#include "tests/editor/support/tones.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// Stands in for a sound from the loudspeaker, and goes on until it is stopped.
struct NotedSound : platform::PlayingSound {
    NotedSound(const Sound& sound, Voice::Manner how, QObject& parent)
        : PlayingSound(&parent), name(sound.name), manner(how) {}
    void setVolume(double volume) override { manner.volume = volume; }

    std::string name;
    Voice::Manner manner;
};

/// A studio with the jukebox open, and a second player on its run that notes what it plays.
class Jukebox : public Robot {
public:
    Jukebox() : Robot(File{jukeboxPath}) {}

    /// What can be heard, in the order in which it started.
    [[nodiscard]] std::string heard() const {
        std::string all;
        for (const QPointer<NotedSound>& sound : started) {
            if (sound != nullptr) {
                all += (all.empty() ? "" : ", ") + sound->name + (sound->manner.loops ? " looping" : "") +
                       (sound->manner.volume == 1 ? "" : " at " + std::to_string(qRound(100 * sound->manner.volume)));
            }
        }
        return all;
    }

    /// Presses a key while the run plays, and waits for the step that takes it.
    void hit(int code) {
        key(code);
        const std::uint64_t step = run().state().step;
        await("two steps", [&] { return run().state().step >= step + 2 || !run().isPlaying(); });
    }

    std::vector<QPointer<NotedSound>> started;
    SoundPlayer player{run(), [this](const Sound& sound, Voice::Manner manner, QObject& parent) {
                           return started.emplace_back(new NotedSound(sound, manner, parent)).data();
                       }};
};

} // namespace

TEST_CASE("Music plays while the run does, and goes on where it was") {
    Jukebox box;
    CHECK(box.heard() == "");
    box.press("Play");
    CHECK(box.heard() == "hum looping");
    CHECK(box.started.back()->manner.from == 0);
    box.hit(Qt::Key_N);
    CHECK(box.run().state().scene == 1);
    CHECK(box.started.size() == 1);
    box.press("Pause");
    CHECK(box.heard() == "");
    box.press("Play");
    CHECK(box.started.back()->manner.from > 0);
    box.player.setMuted(true);
    box.hit(Qt::Key_B);
    CHECK(box.heard() == "");
    box.player.setMuted(false);
    CHECK(box.heard() == "hum looping");
    box.hit(Qt::Key_W);
    box.press("Reset");
    CHECK(box.heard() == "");
    box.press("Play");
    CHECK(box.started.back()->manner.from == 0);
    box.hit(Qt::Key_B);
    box.hit(Qt::Key_E);
    CHECK(box.heard() == "beep");
}

TEST_CASE("Music follows the run backwards and forwards") {
    Jukebox box;
    for (int step = 0; step < 5; ++step) {
        box.press("Step");
    }
    box.run().seek(3);
    box.settle();
    CHECK(box.started.empty());
    box.press("Play");
    CHECK(qRound(100 * box.started.at(0)->manner.from) == 30);
    box.hit(Qt::Key_M);
    CHECK(box.heard() == "whistle looping");
    box.run().seek(2);
    box.settle();
    box.press("Play");
    CHECK(box.heard() == "hum looping");
}

TEST_CASE("Rules set the volume, and stop all sounds") {
    Jukebox box;
    box.press("Play");
    box.hit(Qt::Key_W);
    box.hit(Qt::Key_V);
    box.hit(Qt::Key_B);
    CHECK(box.heard() == "hum looping at 25, whistle at 25, beep at 25");
    box.hit(Qt::Key_S);
    CHECK(box.heard() == "");
    box.hit(Qt::Key_M);
    CHECK(box.heard() == "whistle looping at 25");
    box.hit(Qt::Key_Q);
    CHECK(box.heard() == "");
}

TEST_CASE("Steps that are taken together keep their sounds, and the history has each once") {
    Jukebox box;
    std::vector<Input> inputs(40);
    for (const auto& [step, name] : {std::pair{20, "W"}, {21, "S"}, {22, "B"}}) {
        inputs[step].press(keyNames.find(name).value());
    }
    // So long a performance is played at a hundred steps to a job.
    box.run().perform(1, inputs, 100'000);
    Robot::await("the keys", [&] { return box.run().state().step > inputs.size(); });
    box.run().pause();
    CHECK(box.heard() == "beep");
    std::size_t sounds = 0;
    for (std::uint64_t step = 0; step <= box.run().history().last(); ++step) {
        sounds += box.run().history().at(step).state.sounds.size();
    }
    CHECK(sounds == 2);
}
