#pragma once

#include "asmobj/visual/project/project.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

[[nodiscard]] Project readProject(const Element& element);
void write(Writer& writer, const Project& project);

} // namespace mimica::xml
