#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QMimeData;

namespace mimica {

/// Carries a class with its rules between studios, as a small project on the system's clipboard.
class ClassClipboard {
    Q_DECLARE_TR_FUNCTIONS(mimica::ClassClipboard)

public:
    static constexpr const char* mimeType = "application/x-mimica-class+xml";

    static void copy(Workspace& workspace, Id type);
    [[nodiscard]] static bool holdsClass(const QMimeData& data);
    /// Pastes a class as one undo step. Any program can have written `data`, so it goes through the same checks as a
    /// file.
    static void paste(Workspace& workspace, const QMimeData& data);
};

} // namespace mimica
