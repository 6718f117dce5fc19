#pragma once

#include "asmobj/visual/project/project.h"

class QWidget;

namespace mimica {

/// One branch of a card on a single line: `mark`, which may be null, its sentence, and its small pictures.
[[nodiscard]] QWidget* branchLine(const ProjectPtr& project, Id viewer, const Card& card, std::size_t index,
                                  QWidget* mark = nullptr);

} // namespace mimica
