#pragma once

#include "editor/hierarchy/acting/camera_presets.h"

#include <QObject>

class QActionGroup;
class QMainWindow;
class QMenu;
class QWidget;

namespace mimica {

class ExportDialog;
class FileCommands;
class Workspace;
struct CameraChoice;

/// The Film menu: the storyboard, actors, cameras, the timeline and export.
class FilmTools : public QObject {
    Q_OBJECT

public:
    /// Fills `menu`, and adds its actions to `lockable`.
    FilmTools(QMainWindow& window, QMenu& menu, Workspace& workspace, FileCommands& files, QActionGroup& lockable);

Q_SIGNALS:
    void viewWanted(const mimica::CameraChoice& cameraChoice);

private:
    void animate();
    void addCamera(CameraPresets::Kind kind);
    void listCameras(QMenu& menu, const std::function<void(const CharacterClass&)>& chosen);
    ExportDialog& exportFilm(QWidget* parent);

    QMainWindow& mWindow;
    Workspace& mWorkspace;
    FileCommands& mFiles;
};

} // namespace mimica
