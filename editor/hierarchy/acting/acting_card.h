#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>

namespace mimica {

/// A card among a class's rules that sums up what the class does without rules: its lifetime, its animated values and
/// its lens.
class ActingCard : public QFrame {
    Q_OBJECT

public:
    ActingCard(Workspace& workspace, const CharacterClass& type);
};

} // namespace mimica
