#include "stage/media/sound_recording.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/pond.h"
#include "tests/editor/support/tones.h"
#include "tests/support/catch.h"

#include <QFile>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Qt finds the sound devices once in a process. So a test that needs certain devices starts a PulseAudio server with
/// just those `modules`, and runs again in a process of its own. Returns true in that process, which does the work.
bool hasOwnDevices(const QStringList& modules) {
    if (qEnvironmentVariableIsSet("MIMICA_OWN_DEVICES")) {
        return true;
    }
    const Sandbox box;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        environment.insert(name, box.path("."));
    }
    QStringList arguments{"-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no"};
    for (const QString& module : modules) {
        arguments << "--load=module-" + module;
    }
    QProcess server;
    server.setProcessEnvironment(environment);
    server.start("pulseaudio",
                 arguments << "--load=module-native-protocol-unix auth-anonymous=1 socket=" + box.path("socket"));
    const QScopeGuard stop([&server] {
        server.terminate();
        server.waitForFinished();
    });
    Robot::await("PulseAudio", [&] { return QFile::exists(box.path("socket")); });

    QProcess test;
    test.setProcessChannelMode(QProcess::MergedChannels);
    const QString name = QString::fromStdString(Catch::getResultCapture().getCurrentTestName());
    test.start("env", {"MIMICA_OWN_DEVICES=1", "PULSE_SERVER=unix:" + box.path("socket"),
                       QCoreApplication::applicationFilePath(), QString(name).replace(",", "\\,")});
    REQUIRE(test.waitForFinished(-1));
    CHECK_THAT(test.readAll().toStdString(), hasText("All tests passed"));
    return false;
}

void recordUntil(Robot& robot, const QString& button, const QString& remark) {
    robot.press(button);
    Robot::await(remark, [&] { return robot.sees(remark); });
}

} // namespace

TEST_CASE("A sound is recorded, heard, tried again and kept for a card") {
    if (!hasOwnDevices({"sine-source frequency=440", "null-sink"})) {
        return;
    }
    Pond pond(">");
    pond.then({"Sound", "Play a sound", "Record…"});
    CHECK(pond.sees("up to 60 seconds"));
    recordUntil(pond, "Record", "Recording…");
    CHECK(pond.the<QProgressBar>("Loudness").value() > 50);
    CHECK(pond.sees("of 60"));
    pond.press("Stop");
    pond.press("Listen");
    CHECK(std::ranges::count(pond.all<QPushButton>(), "Stop", &QPushButton::text) == 1);
    Robot::await("the sound's end",
                 [&] { return std::ranges::count(pond.all<QPushButton>(), "Listen", &QPushButton::text) == 1; });
    recordUntil(pond, "Try again", "Recording…");
    pond.press("Stop");
    pond.fill(pond.the<QLineEdit>("Name"), "Mr. Frog");
    CHECK(pond.sentence() == "Always play the sound “Mr. Frog”.");
    const auto stream = SoundStream::of(pond.project().sounds.at(0)).value();
    const QByteArray samples = stream->readAll();
    CHECK(loudnessOf(samplesIn(samples)) > 0.3);
}

TEST_CASE("A silent microphone gives advice and no sound") {
    if (!hasOwnDevices({"null-source"})) {
        return;
    }
    Pond pond(">");
    pond.then({"Sound", "Play a sound", "Record…"});
    recordUntil(pond, "Record", "Recording…");
    pond.press("Stop");
    CHECK(pond.sees("Nothing was heard"));
    pond.key(Qt::Key_Return);
    CHECK(pond.project().sounds.empty());
}

TEST_CASE("A computer without a microphone says so") {
    if (!hasOwnDevices({})) {
        return;
    }
    Robot robot;
    robot.press("Settings");
    robot.pick("No music", {"Record…"});
    recordUntil(robot, "Record", "No microphone was found");
    robot.press("Cancel");
    robot.press("Done");
    CHECK(robot.project().sounds.empty());
}

TEST_CASE("Music and sounds reach the loudspeaker") {
    if (!hasOwnDevices({"null-sink sink_name=speaker rate=48000"})) {
        return;
    }
    QProcess ear;
    ear.start("parec", {"--device=speaker.monitor", "--rate=48000", "--format=s16ne", "--latency-msec=50"});
    const QScopeGuard stop([&ear] {
        ear.terminate();
        ear.waitForFinished();
    });
    const auto awaitPitch = [&ear](double hertz, double strength) {
        constexpr qint64 bytesOfTwentieth = platform::soundRate * platform::soundFrameBytes / 20;
        bool isHeard = false;
        Robot::await(QString("%1 Hz at %2").arg(hertz).arg(strength), [&] {
            while (!isHeard && ear.bytesAvailable() >= bytesOfTwentieth) {
                isHeard = std::abs(strengthOf(hertz, ear.read(bytesOfTwentieth), 0, 0.05) - strength) < 0.08;
            }
            return isHeard;
        });
    };
    Robot robot(Robot::File{jukeboxPath});
    robot.press("Play");
    awaitPitch(200, 1);
    robot.key(Qt::Key_B);
    awaitPitch(1000, 1);
    robot.key(Qt::Key_V);
    awaitPitch(200, 0.25);
    robot.press("Pause");
    awaitPitch(200, 0);
}
