#pragma once

#include "asmobj/visual/project/project.h"

// A piece is some placed characters that have been copied. It is a small project, with their classes, and with them in
// its first scene. These functions throw Failure.

namespace mimica {

[[nodiscard]] Project pieceOf(const Project& project, const Scene& scene, std::vector<Placement<Id>> placements);

/// Returns characters of one project as they would be in another. They take the classes of the same names there, and
/// what is lacking is added to it.
[[nodiscard]] std::vector<Placement<Id>> carriedOver(const Project& from, std::vector<Placement<Id>> placements,
                                                     Project& into);

} // namespace mimica
