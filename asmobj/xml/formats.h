#pragma once

#include "asmobj/model/syntax.h"
#include "asmobj/visual/project/project.h"

#include <string>
#include <string_view>
#include <variant>

namespace mimica {

using Content = std::variant<Project, Environment>;

/// Reads a project or an ASM-OBJ file, and validates it against its schema. References are left to translate(), and
/// names and types to check().
[[nodiscard]] Result<Content> readXml(std::string_view bytes);

/// These write a whole file, and fail if readXml() would refuse it. Equal values give equal bytes.
[[nodiscard]] Result<std::string> writeXml(const Project& project);
[[nodiscard]] Result<std::string> writeXml(const Environment& environment);

/// Writes a rule as an indented fragment, for showing a card's ASM-OBJ.
[[nodiscard]] std::string writeXml(const Rule& rule);

} // namespace mimica
