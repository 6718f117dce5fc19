#pragma once

#include "editor/document/workspace.h"
#include "stage/camera.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace mimica {

class CastPane;
class FileCommands;
class HierarchyPane;
class RulesPane;
class StagePane;
class TeachPane;
struct StudioActions;

/// The Cast, the stage and the rules. The Hierarchy Editor or a demonstration can take the stage's place.
class StudioWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit StudioWindow(QWidget* parent = nullptr);
    ~StudioWindow() override;

    [[nodiscard]] Workspace& workspace() { return mWorkspace; }
    [[nodiscard]] FileCommands& files() const { return *mFiles; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPane(const QString& title, QWidget* pane, Qt::DockWidgetArea area);
    void connectPanes();
    void showPage(QWidget* page);
    void showStage();
    void openView(Viewpoint viewpoint);
    void startTeaching();
    void stopTeaching();
    void setTeaching(TeachPane* pane);
    void showProject();

    Workspace mWorkspace;
    FileCommands* mFiles;
    std::unique_ptr<StudioActions> mActions;
    QStackedWidget* mCentre;
    StagePane* mStage;
    HierarchyPane* mHierarchy;
    CastPane* mCast;
    RulesPane* mRules;
    QDockWidget* mRulesDock = nullptr;
    QLabel* mNote;
    TeachPane* mTeaching = nullptr;
    bool mMayClose = false;
};

} // namespace mimica
