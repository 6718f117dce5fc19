#include "asmobj/model/limits.h"
#include "editor/sounds/sound_files.h"
#include "stage/sound_loader.h"
#include "tests/support/catch.h"

#include <QtEndian>

using namespace mimica;

TEST_CASE("A sound is decoded and a damaged one is refused or cut short") {
    const Sound& sound = librarySounds().front();
    const Samples samples = decodeSound(sound).value();
    CHECK(samples.rate == 22050);
    CHECK(samples.bytes.toStdString() == sound.bytes->substr(44));
    for (std::size_t length = 0; length <= 44; ++length) {
        CHECK(decodeSound({.bytes = Shared(sound.bytes->substr(0, length))}).error().problem == Problem::BadSound);
    }
    CHECK(decodeSound({.bytes = Shared(sound.bytes->substr(0, 144))}).value().bytes.size() == 100);
}

TEST_CASE("A sound's length is bounded on both sides") {
    const auto silence = [](std::size_t samples) {
        std::string bytes = librarySounds().front().bytes->substr(0, 44);
        qToLittleEndian(static_cast<quint32>(2 * samples + 36), &bytes[4]);
        qToLittleEndian(static_cast<quint32>(2 * samples), &bytes[40]);
        bytes.resize(44 + 2 * samples);
        return decodeSound({.bytes = Shared(std::move(bytes))});
    };
    CHECK(silence(limits::soundSamples));
    CHECK(silence(limits::soundSamples + 1).error().problem == Problem::SoundTooLong);
}
