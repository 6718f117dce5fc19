#include "asmobj/support/limits.h"
#include "editor/assets/sounds/sound_files.h"
#include "stage/media/sound_loader.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QtEndian>

using namespace mimica;

namespace {

QByteArray samplesOf(const Sound& sound) {
    return SoundStream::of(sound).value()->readAll();
}

int peakOf(const Sound& sound) {
    const QByteArray bytes = samplesOf(sound);
    int peak = 0;
    for (qsizetype at = 0; at < bytes.size(); at += 2) {
        peak = std::max(peak, std::abs(qFromUnaligned<qint16>(bytes.data() + at)));
    }
    return peak;
}

} // namespace

TEST_CASE("A sound is decoded and a damaged one is refused or cut short") {
    const Sound& sound = librarySounds().front();
    CHECK(SoundStream::of(sound).value()->rate() == 22050);
    CHECK(samplesOf(sound).toStdString() == sound.bytes->substr(44));
    for (std::size_t length = 0; length <= 44; ++length) {
        CHECK(SoundStream::of({.bytes = Shared(sound.bytes->substr(0, length))}).error().problem == Problem::BadSound);
    }
    CHECK(samplesOf({.bytes = Shared(sound.bytes->substr(0, 144))}).size() == 100);
}

TEST_CASE("A quiet sound stays quiet") {
    CHECK(peakOf(soundOf("quiet", test::faultBytes("sounds/quiet-float.wav")).value()) == 328);
}

TEST_CASE("MP3 and Ogg files are read, and kept as they are") {
    const std::string bytes = test::faultBytes(GENERATE("sounds/beep.mp3", "sounds/beep.ogg"));
    CHECK(isSoundFile(bytes));
    const Sound sound = soundOf("beep", bytes).value();
    CHECK(*sound.bytes == bytes);
    CHECK(peakOf(sound) > 1000);
    CHECK_FALSE(soundOf("cut", bytes.substr(0, 20)));
}

TEST_CASE("A long WAV file is kept as FLAC, with the same samples") {
    std::string bytes = *librarySounds().front().bytes;
    const std::string once = bytes.substr(44);
    while (bytes.size() < 2'000'000) {
        bytes += once;
    }
    qToLittleEndian(static_cast<quint32>(bytes.size() - 8), &bytes[4]);
    qToLittleEndian(static_cast<quint32>(bytes.size() - 44), &bytes[40]);
    const Sound sound = soundOf("music", bytes).value();
    CHECK(sound.bytes->starts_with("fLaC"));
    CHECK(sound.bytes->size() < bytes.size());
    CHECK((samplesOf(sound).toStdString() == bytes.substr(44)));
    CHECK(soundOf("again", *sound.bytes).value().bytes == sound.bytes);
}

TEST_CASE("A sound's length is bounded on both sides") {
    const auto silence = [](std::size_t samples) {
        std::string bytes = librarySounds().front().bytes->substr(0, 44);
        qToLittleEndian(static_cast<quint32>(2 * samples + 36), &bytes[4]);
        qToLittleEndian(static_cast<quint32>(2 * samples), &bytes[40]);
        bytes.resize(44 + 2 * samples);
        return SoundStream::of({.bytes = Shared(std::move(bytes))}).map([](const auto& stream) {
            return stream->frames();
        });
    };
    CHECK(silence(limits::soundSamples));
    CHECK(silence(limits::soundSamples + 1).error().problem == Problem::SoundTooLong);
}
