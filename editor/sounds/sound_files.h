#pragma once

#include "asmobj/model/scene.h"

#include <QString>

#include <string_view>

namespace mimica {

/// A WAV file as a sound without an id.
[[nodiscard]] Result<Sound> importSound(const QString& path);
[[nodiscard]] Result<Sound> soundOf(const std::string& name, const std::string& bytes);
/// Whether a file begins as a WAV file does.
[[nodiscard]] bool isWav(std::string_view bytes);

/// The sounds that come with the studio, without ids.
[[nodiscard]] const std::vector<Sound>& librarySounds();

} // namespace mimica
