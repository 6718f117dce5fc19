#pragma once

#include "asmobj/model/scene.h"

namespace mimica {

/// Throws Failure unless this SVG can be given to the renderer: it refers to nothing outside itself, and is small
/// enough to draw.
void inspectSvg(const Picture& picture);

} // namespace mimica
