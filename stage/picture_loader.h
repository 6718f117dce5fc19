#pragma once

#include "asmobj/model/scene.h"

#include <QImage>

// The one way in which a picture's bytes reach Qt, whose own loaders would follow references to other files.

namespace mimica {

/// Whether a picture is what its format says, within the size limit, and complete in itself.
[[nodiscard]] Result<void> checkPicture(const Picture& picture);

/// The picture, centred and as large as fits in `size`. Null where checkPicture() refuses it.
[[nodiscard]] QImage renderPicture(const Picture& picture, QSize size);

} // namespace mimica
