#pragma once

#include "asmobj/visual/project/project.h"
#include "stage/render/sprite.h"

#include <QIcon>

namespace mimica {

/// How a character of a project looks, outside any run. The sprite points into `project`.
[[nodiscard]] Sprite appearance(const Project& project, Id type, double rotation = 0, Id picture = Id::None);
/// The index of the range of a dial that holds `rotation`. The dial must not be empty.
[[nodiscard]] std::size_t rangeAt(const std::vector<DialRange>& dial, double rotation);
/// The same sprite, scaled so that its longer side is `side`.
[[nodiscard]] Sprite fitted(Sprite sprite, double side);

[[nodiscard]] QIcon iconOf(const Sprite& sprite);
[[nodiscard]] QIcon iconOf(const Project& project, Id type);

/// Parents before their children, in the order of a tree.
[[nodiscard]] std::vector<const CharacterClass*> inTreeOrder(const Project& project, Id from = rootClassId);

} // namespace mimica
