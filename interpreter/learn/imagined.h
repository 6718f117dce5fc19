#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica::learning {

/// Makes up small situations in which different versions of some cards might act differently. Each is one of
/// `examples` with only the characters that the cards look at, and with one thing changed. The simplest come first.
[[nodiscard]] std::vector<Situation> imaginedSituations(const Project& project, std::span<const Situation> examples,
                                                        std::span<const Card> cards);

} // namespace mimica::learning
