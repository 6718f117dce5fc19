#pragma once

#include "asmobj/timeline/track.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

/// Reads the Timeline child of a project, if it has one. It checks the timeline, and settles its anchors.
[[nodiscard]] timeline::Timeline readTimeline(const Element& project);
void write(Writer& writer, const timeline::Timeline& all);

} // namespace mimica::xml
