#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/tones.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// Films the jukebox, at ten steps a second, and returns what ffmpeg hears in the film.
QByteArray soundOfFilm(const QString& keys, const QString& steps) {
    const Sandbox box;
    const Finished filmed =
        box.mimica({"film", jukeboxPath, "--keys", keys, "--steps", steps, "--size", "64x36", "-o", "film.mp4"});
    REQUIRE(filmed.errors == "");
    const Finished decoded = box.execute("ffmpeg", {"-v", "error", "-i", "film.mp4", "-f", "s16le", "-"});
    REQUIRE(decoded.errors == "");
    return QByteArray::fromStdString(decoded.output);
}

/// How loud a pitch is for a tenth of a second from the middle of each step, in quarters of its full loudness.
std::string loudnessByStep(const QByteArray& sound, double hertz, int steps) {
    std::string digits;
    for (int step = 0; step < steps; ++step) {
        digits += std::to_string(std::lround(4 * strengthOf(hertz, sound, 0.05 + step / 10.0, 0.15 + step / 10.0)));
    }
    return digits;
}

} // namespace

TEST_CASE("A film has each sound at its step, over music that goes on into the next scene") {
    const QByteArray sound = soundOfFilm("- - B - N - - - - - - - - - - - - - B - Q", "24");
    CHECK(loudnessByStep(sound, 1000, 23) == "00400000000000000040000");
    CHECK(loudnessByStep(sound, 200, 23) == "44444444444444444444000");
    // Music that started again, or left a gap between its rounds, would fall out of phase.
    CHECK(strengthOf(200, sound, 0, 2) > 0.97);
}

TEST_CASE("A film follows the volume, other music, and Stop all sounds") {
    const QByteArray sound = soundOfFilm("W - V - S+B - M", "22");
    CHECK(loudnessByStep(sound, 200, 20) == "44110000000000000000");
    CHECK(loudnessByStep(sound, 500, 20) == "44110011111111111111");
    CHECK(loudnessByStep(sound, 1000, 20) == "00001000000000000000");
}

TEST_CASE("The last sound of a film rings out, without the music") {
    const QByteArray sound = soundOfFilm("- - W+E", "3");
    CHECK(loudnessByStep(sound, 500, 14) == "00444444444400");
    CHECK(loudnessByStep(sound, 200, 14) == "44000000000000");
}
