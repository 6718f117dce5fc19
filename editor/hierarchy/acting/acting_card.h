#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>

namespace mimica {

/// Stands among a class's rules for what it does without any: its lifetime, its animated values and its lens.
class ActingCard : public QFrame {
    Q_OBJECT

public:
    ActingCard(Workspace& workspace, const CharacterClass& type);
};

} // namespace mimica
