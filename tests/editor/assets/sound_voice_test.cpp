#include "editor/assets/sounds/sound_files.h"
#include "stage/media/sound_recording.h"
#include "stage/media/sound_voice.h"
#include "tests/support/catch.h"

#include <cmath>

using namespace mimica;

namespace {

std::vector<Voice::Frame> framesOfVoice(Voice voice, qint64 count) {
    std::vector<Voice::Frame> frames(static_cast<std::size_t>(count));
    frames.resize(voice.addTo(frames));
    return frames;
}

/// Three seconds of faint noise at 8 kHz, with a tone in the middle one.
std::vector<std::int16_t> toneAmidNoise(double amplitude) {
    std::vector<std::int16_t> samples(24'000);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const auto time = static_cast<double>(index);
        samples[index] = static_cast<std::int16_t>(30 * std::sin(time * time) +
                                                   (index / 8000 == 1 ? amplitude * std::sin(time / 3) : 0));
    }
    return samples;
}

} // namespace

TEST_CASE("Each tune is small, and loops without a click or a gap") {
    REQUIRE(libraryTunes().size() == 5);
    for (const Sound& tune : libraryTunes()) {
        INFO(tune.name);
        CHECK(tune.bytes->size() <= 60'000);
        const auto stream = SoundStream::of(tune).value();
        const qint64 length = stream->frames();
        const std::vector<Voice::Frame> twice = framesOfVoice({tune, stream->rate(), {.loops = true}}, 2 * length);
        REQUIRE(std::ssize(twice) == 2 * length);
        const auto seam = twice.begin() + length;
        CHECK(std::equal(twice.begin(), seam, seam));
        CHECK(std::abs(seam[0][0] - seam[-1][0]) < 500);
        const auto isHeard = [](const Voice::Frame& frame) { return std::abs(frame[0]) > 50; };
        CHECK(std::any_of(seam - 200, seam, isHeard));
        CHECK(std::any_of(seam, seam + 200, isHeard));
    }
}

TEST_CASE("A voice keeps a sound's length at any rate, and starts in any round of a loop") {
    const Sound& sound = GENERATE(librarySounds().front(), libraryTunes().front());
    const qint64 length = SoundStream::of(sound).value()->frames();
    CHECK(std::abs(std::ssize(framesOfVoice({sound, 44'100, {}}, 3 * length)) - 2 * length) <= 2);
    const std::vector<Voice::Frame> whole = framesOfVoice({sound, 22'050, {.loops = true}}, 20 * 22'050);
    const std::vector<Voice::Frame> later = framesOfVoice({sound, 22'050, {.loops = true, .from = 17}}, 22'050);
    REQUIRE(later.size() == 22'050);
    CHECK(std::equal(later.begin(), later.end(), whole.begin() + 17 * 22'050));
}

TEST_CASE("A damaged sound is silent, and one that is cut short loops what is left") {
    const std::string& bytes = *librarySounds().front().bytes;
    CHECK(framesOfVoice({{.bytes = Shared(bytes.substr(0, 30))}, 48'000, {.loops = true}}, 1000).empty());
    CHECK(framesOfVoice({{.bytes = Shared(bytes.substr(0, 46))}, 48'000, {.loops = true}}, 1000).size() == 1000);
}

TEST_CASE("A recording loses the silence at its ends, and is made loud enough") {
    const std::vector<std::int16_t> tidied = tidiedRecording(toneAmidNoise(GENERATE(4000, 20'000)), 8000);
    CHECK(tidied.size() == 8000 + 16 * 80);
    CHECK(std::ranges::max(tidied) > 26'000);
    CHECK(tidied.front() == 0);
    CHECK(tidied.back() == 0);
    CHECK(SoundStream::of({.bytes = Shared(oggFileOf(tidied, 8000))}).value()->frames() == std::ssize(tidied));
    CHECK(tidiedRecording(toneAmidNoise(0), 8000).empty());
    CHECK(tidiedRecording({}, 0).empty());
}
