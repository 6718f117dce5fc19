#pragma once

#include "asmobj/visual/project/project.h"
#include "stage/render/sprite.h"

#include <QIcon>

namespace mimica {

/// Returns how a character of a class looks, outside any run. The sprite points into `project`.
[[nodiscard]] Sprite appearance(const Project& project, Id type, double rotation = 0, Id picture = Id::None);
/// Returns how a label looks on a character of a class, with the values that a run starts with.
[[nodiscard]] Lettering letteringOf(const Project& project, Id type, const Label& label);
/// The index of the range of a dial that holds `rotation`. The dial must not be empty.
[[nodiscard]] std::size_t rangeAt(const std::vector<DialRange>& dial, double rotation);
/// Returns the sprite scaled so that its longer side is `side`.
[[nodiscard]] Sprite fitted(Sprite sprite, double side);

[[nodiscard]] QIcon iconOf(const Sprite& sprite);
[[nodiscard]] QIcon iconOf(const Project& project, Id type);

/// Returns the class `from` and its descendants in depth-first order, each parent before its children.
[[nodiscard]] std::vector<const CharacterClass*> inTreeOrder(const Project& project, Id from = rootClassId);

} // namespace mimica
