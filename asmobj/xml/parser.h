#pragma once

#include "asmobj/xml/element.h"

namespace mimica::xml {

/// The root of a valid project or ASM-OBJ file. Throws Failure at the first fault, and never opens another file.
[[nodiscard]] Element parse(std::string_view bytes);
/// The same, without any schema.
[[nodiscard]] Element parsePnml(std::string_view bytes);

} // namespace mimica::xml
