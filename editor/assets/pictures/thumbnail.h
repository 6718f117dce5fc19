#pragma once

#include "asmobj/model/scene.h"

#include <QIcon>

namespace mimica {

/// An icon that keeps its colours when it is selected.
[[nodiscard]] QIcon thumbnailOf(const QImage& image);
[[nodiscard]] QIcon thumbnailOf(const Picture& picture, QSize size);

} // namespace mimica
