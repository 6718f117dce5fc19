#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Makes an edited project one that writeXml() takes. Its texts lose the characters that no XML file can hold, as
/// xml::Writer leaves them out. It throws Failure where the file would be larger than can be opened.
void makeSavable(Project& project);

} // namespace mimica
