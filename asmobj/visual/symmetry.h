#pragma once

#include "asmobj/visual/project.h"

namespace mimica {

/// A branch as drawn, and then in each other way that a symmetry allows. In screen directions, arrow keys, edges and
/// facings turn with the pictures.
[[nodiscard]] std::vector<Branch> variantsOf(const Branch& branch, Frame frame, Symmetry symmetry);

} // namespace mimica
