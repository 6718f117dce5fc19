#pragma once

#include "asmobj/model/syntax.h"
#include "asmobj/visual/project/project.h"

#include <string>
#include <string_view>
#include <variant>

namespace mimica {

using Content = std::variant<Project, Environment>;

/// Reads a project or an ASM-OBJ file, valid against its schema. References are left to translate(), and names
/// and types to check().
[[nodiscard]] Result<Content> readXml(std::string_view bytes);

/// These refuse whatever readXml() would refuse. Equal values give equal bytes.
[[nodiscard]] Result<std::string> writeXml(const Project& project);
[[nodiscard]] Result<std::string> writeXml(const Environment& environment);

/// An indented fragment, for showing a card's ASM-OBJ.
[[nodiscard]] std::string writeXml(const Rule& rule);

} // namespace mimica
