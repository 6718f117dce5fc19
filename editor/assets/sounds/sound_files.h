#pragma once

#include "asmobj/model/scene.h"

#include <QString>

#include <string_view>

namespace mimica {

/// Reads a WAV, MP3, Ogg or FLAC file as a sound without an id. A long WAV file is converted to FLAC, and any other
/// file is kept as it is.
[[nodiscard]] Result<Sound> importSound(const QString& path);
[[nodiscard]] Result<Sound> soundOf(const std::string& name, const std::string& bytes);

/// The sound effects and the tunes that come with the studio, without ids.
[[nodiscard]] const std::vector<Sound>& librarySounds();
[[nodiscard]] const std::vector<Sound>& libraryTunes();

/// Whether one of `sounds` has the same file, under whatever name.
[[nodiscard]] bool holdsSound(const std::vector<Sound>& sounds, const Sound& sound);

} // namespace mimica
