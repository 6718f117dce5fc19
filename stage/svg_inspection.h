#pragma once

#include "asmobj/model/scene.h"

namespace mimica {

/// Throws Failure unless Qt can be given this SVG: it refers to nothing outside itself, and is small enough to draw.
void inspectSvg(const Picture& picture);

} // namespace mimica
