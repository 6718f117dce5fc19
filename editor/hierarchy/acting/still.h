#pragma once

#include "asmobj/visual/project/project.h"
#include "stage/render/lenses.h"

#include <QImage>

namespace mimica {

/// The picture with which a scene's film would begin, with those that last from earlier scenes. A named camera that is
/// still in the wings counts as there.
[[nodiscard]] Result<QImage> stillOf(const ProgramPtr& program, std::size_t scene, const std::string& camera,
                                     QSize size);

} // namespace mimica
