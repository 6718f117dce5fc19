#pragma once

#include "asmobj/model/scene.h"

#include <QString>

namespace mimica {

/// An SVG, PNG or JPEG file as a picture without an id. A bitmap is stored as PNG, upright and scaled to fit the limit.
[[nodiscard]] Result<Picture> importPicture(const QString& path);

/// The sprites that come with the studio, without ids.
[[nodiscard]] const std::vector<Picture>& libraryPictures();
/// How a sprite of the library is drawn to be turned. Any other picture rotates.
[[nodiscard]] Turning turningOf(const Picture& picture);

} // namespace mimica
