#pragma once

#include "editor/app/window/studio_window.h"
#include "editor/core/document/autosaver.h"

#include <memory>

namespace mimica {

/// Gives the application the language and the colours that the user has chosen.
void applyPreferences();

/// A workspace and its window. The window is made again when the language or the colours change.
class Studio : public QObject {
    Q_OBJECT

public:
    /// An empty `path` shows the welcome page.
    Studio(const QString& path, const QString& autosaveFolder);

    [[nodiscard]] StudioWindow& window() const { return *mWindow; }

private:
    void rebuild();

    Workspace mWorkspace;
    /// After the workspace, so that it is destroyed first.
    std::unique_ptr<StudioWindow> mWindow;
};

} // namespace mimica
