#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Adds characters to a scene of a project, and returns their indexes among its placements. Each replaces those on its
/// cell that could not stay there with it:
///
/// - one of its own class at the same position;
/// - one that is solid, if it is solid too;
/// - one on its own layer, if it would hide that one completely, or if either is a wall. A wall covers its cell and is
/// solid. For scenery, it is enough that a rule keeps somebody off it.
///
/// The new characters never replace each other, and one that the scene has already changes nothing.
std::vector<std::size_t> layDown(const Project& project, Scene& scene, std::vector<Placement<Id>> arrivals);

} // namespace mimica
