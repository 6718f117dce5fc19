#pragma once

#include "asmobj/model/syntax.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

[[nodiscard]] Rule readRule(const Element& element);
void write(Writer& writer, const Rule& rule);

} // namespace mimica::xml
