#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The expression for the attribute or world variable that an animated value of a class names as `stored`, or
/// std::nullopt if there is no such value.
[[nodiscard]] std::optional<Expression> valueNamed(const Project& project, Id type, const std::string& stored);
/// The variable that one part of an animated value changes. It is null for the position and the facing.
[[nodiscard]] const Variable* variableOf(const Project& project, Id type, const Motion::Part& part);
/// Whether every value that `motion` names exists for the class, and those that it changes are numbers that can be set.
/// A formula that cannot be read at all passes, and addMotions() reports it.
[[nodiscard]] bool isSound(const Project& project, Id type, const Motion& motion);

} // namespace mimica
