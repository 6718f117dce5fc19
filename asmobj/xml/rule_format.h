#pragma once

#include "asmobj/model/syntax.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

[[nodiscard]] Expression readExpression(const Element& element);
void writeExpression(Writer& writer, const Expression& expression);

[[nodiscard]] Rule readRule(const Element& element);
void write(Writer& writer, const Rule& rule);

} // namespace mimica::xml
