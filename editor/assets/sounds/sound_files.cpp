#include "editor/assets/sounds/sound_files.h"

#include "editor/core/files/files.h"
#include "stage/media/sound_loader.h"

#include <QDir>

#include <algorithm>

namespace mimica {
namespace {

std::vector<Sound> soundsIn(const QString& folder) {
    std::vector<Sound> all;
    for (const QFileInfo& file : QDir(folder).entryInfoList()) {
        all.push_back(importSound(file.filePath()).value());
    }
    return all;
}

} // namespace

Result<Sound> importSound(const QString& path) {
    return readBytes(path).and_then([&](const std::string& bytes) { return soundOf(assetNameOf(path), bytes); });
}

Result<Sound> soundOf(const std::string& name, const std::string& bytes) {
    return attempt([&] {
        Sound sound{.name = name, .bytes = Shared(bytes)};
        orFail(SoundStream::of(sound));
        return compressed(sound);
    });
}

const std::vector<Sound>& librarySounds() {
    static const std::vector<Sound> sounds = soundsIn(":/art/sounds");
    return sounds;
}

const std::vector<Sound>& libraryTunes() {
    static const std::vector<Sound> tunes = soundsIn(":/art/tunes");
    return tunes;
}

bool holdsSound(const std::vector<Sound>& sounds, const Sound& sound) {
    return std::ranges::count(sounds, sound.bytes, &Sound::bytes) > 0;
}

} // namespace mimica
