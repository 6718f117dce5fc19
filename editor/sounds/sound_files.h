#pragma once

#include "asmobj/model/scene.h"

#include <QString>

namespace mimica {

/// A WAV file as a sound without an id.
[[nodiscard]] Result<Sound> importSound(const QString& path);

/// The sounds that come with the studio, without ids.
[[nodiscard]] const std::vector<Sound>& librarySounds();

} // namespace mimica
