#pragma once

#include "asmobj/xml/element.h"

namespace mimica::xml {

/// Parses and validates a project or an ASM-OBJ file, and returns its root. It throws Failure at the first fault, and
/// never opens another file.
[[nodiscard]] Element parse(std::string_view bytes);
/// Parses a PNML file as parse() does, but without validating it against a schema.
[[nodiscard]] Element parsePnml(std::string_view bytes);

} // namespace mimica::xml
