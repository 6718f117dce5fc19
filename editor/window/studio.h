#pragma once

#include "editor/document/autosaver.h"
#include "editor/window/studio_window.h"

#include <memory>

namespace mimica {

/// Gives the application the language and the colours that the user has chosen.
void applyPreferences();

/// A studio's window, made again round the same project, run and undo history when the language or colours change.
class Studio : public QObject {
    Q_OBJECT

public:
    /// An empty `path` shows the welcome page.
    Studio(const QString& path, const QString& autosaveFolder);

    [[nodiscard]] StudioWindow& window() const { return *mWindow; }

private:
    void rebuild();

    std::shared_ptr<Workspace> mWorkspace;
    std::unique_ptr<StudioWindow> mWindow;
    Autosaver* mAutosaver;
};

} // namespace mimica
