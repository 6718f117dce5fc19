#include "editor/sounds/sound_files.h"
#include "stage/sound_loader.h"
#include "tests/support/catch.h"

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
