#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica::test {

/// fullProject() without its challenge, and with a label, a flip-book, physics, music, and cards of all the kinds that
/// concern the pointer, questions, bouncing, seconds, own looks and sound.
[[nodiscard]] Project playfulProject();

} // namespace mimica::test
