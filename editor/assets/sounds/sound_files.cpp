#include "editor/assets/sounds/sound_files.h"

#include "editor/core/files/files.h"
#include "stage/media/sound_loader.h"

#include <QDir>

namespace mimica {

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
    static const std::vector<Sound> sounds = [] {
        std::vector<Sound> all;
        for (const QFileInfo& file : QDir(":/art/sounds").entryInfoList()) {
            all.push_back(importSound(file.filePath()).value());
        }
        return all;
    }();
    return sounds;
}

} // namespace mimica
