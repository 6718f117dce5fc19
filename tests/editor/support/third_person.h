#pragma once

#include "asmobj/visual/project/project.h"

#include <map>

namespace mimica::test {

/// Pacman as it would have to be written with neither first person, negation, "otherwise" nor inheritance.
struct ThirdPerson {
    /// "No Brick" becomes "a Floor", which lies on every cell without a Brick.
    Project project;
    /// For each copy of a chance, the chance that it is a copy of.
    std::map<Id, Id> chances;
};

[[nodiscard]] ThirdPerson inThirdPerson(const Project& pacman);

} // namespace mimica::test
