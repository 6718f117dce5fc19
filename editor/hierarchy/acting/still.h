#pragma once

#include "asmobj/visual/project/project.h"
#include "stage/render/lenses.h"

#include <QImage>

namespace mimica {

/// Draws the picture with which a scene's film would begin, including characters that carry over from earlier scenes.
/// If `camera` names a class, only that camera is used, even if it comes on later.
[[nodiscard]] Result<QImage> stillOf(const ProgramPtr& program, std::size_t scene, const std::string& camera,
                                     QSize size);

} // namespace mimica
