#include "editor/sounds/sound_files.h"

#include "editor/document/files.h"
#include "stage/sound_loader.h"

#include <QDir>

namespace mimica {

Result<Sound> importSound(const QString& path) {
    return attempt([&] {
        Sound sound{.name = assetNameOf(path), .bytes = Shared(orFail(readBytes(path)))};
        orFail(decodeSound(sound));
        return sound;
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
