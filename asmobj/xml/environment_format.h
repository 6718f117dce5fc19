#pragma once

#include "asmobj/model/syntax.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

[[nodiscard]] Environment readEnvironment(const Element& element);
void write(Writer& writer, const Environment& environment);

} // namespace mimica::xml
