#pragma once

#include "editor/assets/pictures/picture_files.h"
#include "editor/core/workspace/workspace.h"

#include <QObject>

#include <vector>

class QAction;
class QActionGroup;
class QMainWindow;
class QMimeData;

namespace mimica {

class SceneEditor;

/// Takes what is dropped on a studio or pasted into it: pictures, sounds, and copied classes and pieces of scenes.
class DropZone : public QObject {
    Q_OBJECT

public:
    /// Adds the stage's commands to the window's Edit menu and to `lockable`. While they are off, drops are refused
    /// too.
    DropZone(QMainWindow& window, Workspace& workspace, SceneEditor& stage, QActionGroup& lockable);

Q_SIGNALS:
    /// A project or a level has been dropped.
    void fileWanted(const QString& path);
    /// A piece of a scene is about to be pasted.
    void stageWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);
    void takeCharacters(const QMimeData& data);
    void addSounds(const std::vector<OutsideFile>& files);
    void offer(const std::vector<OutsideFile>& files);
    void makeCharacter(const ImportedPictures& imported);
    void makeBackdrop(const OutsideFile& file);

    QMainWindow& mWindow;
    Workspace& mWorkspace;
    SceneEditor& mStage;
    QAction* mPaste;
};

} // namespace mimica
