#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QMimeData;

namespace mimica {

/// Carries a class with its rules between studios, as a small project on the system's clipboard. A piece of a scene
/// travels in the same way.
class ClassClipboard {
    Q_DECLARE_TR_FUNCTIONS(mimica::ClassClipboard)

public:
    static constexpr const char* mimeType = "application/x-mimica-class+xml";

    static void copy(Workspace& workspace, Id type);
    /// Copies the project that `make` returns. If that throws Failure, it tells the user and returns false.
    static bool put(Workspace& workspace, const std::function<Project()>& make);
    [[nodiscard]] static bool holdsClass(const QMimeData& data);
    /// Any program can have written `data`, so it goes through the same checks as a file. The user is told if it fails
    /// them.
    [[nodiscard]] static std::optional<Project> read(Workspace& workspace, const QMimeData& data);
    /// Pastes the class of an excerpt as one undo step.
    static void paste(Workspace& workspace, const Project& excerpt);
};

} // namespace mimica
