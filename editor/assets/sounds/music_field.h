#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

#include <optional>

class QPushButton;

namespace mimica {

class Draft;
class ListenButton;

/// Chooses the music of the scene that is shown, and lets the user hear it.
class MusicField : public QWidget {
    Q_OBJECT

public:
    explicit MusicField(Workspace& workspace);

    void applyTo(Project& project, Scene& scene) const;

private:
    void offerChoices();
    void take(const std::optional<Sound>& music);

    Workspace& mWorkspace;
    std::optional<Sound> mMusic;
    QPushButton* mChoice;
    ListenButton* mListen;
    /// Lets safety copies and Undo keep a recording that is not in the project yet.
    Draft* mUnkept;
};

} // namespace mimica
