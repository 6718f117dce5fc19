#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The attribute or world variable that an animated value of a class names; none where there is no such value.
[[nodiscard]] std::optional<Expression> valueNamed(const Project& project, Id type, const std::string& stored);
/// The variable that one part of an animated value changes. Null for the position and the facing.
[[nodiscard]] const Variable* variableOf(const Project& project, Id type, const Motion::Part& part);
/// Whether a class has all that a motion names. A formula that cannot even be read is addMotions()'s to report.
[[nodiscard]] bool isSound(const Project& project, Id type, const Motion& motion);

} // namespace mimica
