#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Makes an edited project acceptable to writeXml(). It removes from the project's texts the characters that XML cannot
/// hold, as xml::Writer does. Throws Failure if the file would be too large to open again.
void makeSavable(Project& project);

} // namespace mimica
