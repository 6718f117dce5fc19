#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica::test {

/// fullProject() without its challenge, and with a formula, data, a fill and one of everything that a dashboard holds.
/// Its further variables are `bees` (the Bees that are scattered), `worth` (the Coins' mean), `heat` and `on`.
[[nodiscard]] Project labProject();

} // namespace mimica::test
