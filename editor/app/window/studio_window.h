#pragma once

#include "editor/core/workspace/workspace.h"
#include "stage/render/lenses.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace mimica {

class CastPane;
class FileCommands;
class HomeScreen;
class HierarchyPane;
class RulesPane;
class ShowingPane;
class StagePane;

class WhyPane;
struct Mistake;
struct StudioActions;

/// The Cast, the stage, the rules and the dashboard. The Hierarchy Editor, a demonstration, a correction or "Why?" can
/// take the stage's place.
class StudioWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `workspace` must outlive the window.
    explicit StudioWindow(Workspace& workspace);
    ~StudioWindow() override;

    [[nodiscard]] Workspace& workspace() { return mWorkspace; }
    [[nodiscard]] FileCommands& files() const { return *mFiles; }
    void showWelcome();
    [[nodiscard]] bool isWelcoming() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPane(const QString& title, QWidget* pane, Qt::DockWidgetArea area);
    void addDashboard();
    void showDashboard(bool shown);
    void connectPanes();
    void showPage(QWidget* page);
    void showStage();
    void openView(const CameraChoice& cameraChoice);
    void startTeaching();
    void startCorrecting();
    void correct(const Mistake& mistake);
    void beginShowing(ShowingPane* pane);
    void stopTeaching();
    void setTeaching(ShowingPane* pane);
    void setAsking(bool asking);
    void showProject();

    Workspace& mWorkspace;
    FileCommands* mFiles;
    std::unique_ptr<StudioActions> mActions;
    QStackedWidget* mCentre;
    StagePane* mStage;
    HierarchyPane* mHierarchy;
    CastPane* mCast;
    RulesPane* mRules;
    QDockWidget* mRulesDock = nullptr;
    QDockWidget* mDashboardDock = nullptr;
    QLabel* mNote;
    HomeScreen* mHome;
    ShowingPane* mTeaching = nullptr;
    WhyPane* mAsking = nullptr;
    bool mMayClose = false;
};

} // namespace mimica
