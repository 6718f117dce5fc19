#include "editor/app/window/analysis_tools.h"

#include "editor/core/files/preferences.h"
#include "editor/core/widgets/side_window.h"
#include "editor/core/widgets/theme.h"
#include "editor/lab/explore/explore_window.h"
#include "editor/lab/net/net_window.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace mimica {

AnalysisTools::AnalysisTools(QMainWindow& window, QMenu& menu, Workspace& workspace, QActionGroup& lockable)
    : QObject(&window) {
    menu.addSeparator();
    QAction* explore =
        lockable.addAction(menu.addAction(theme::icon("explore"), tr("Explore: Can It Be Won?"), Qt::Key_F8));
    opensSideWindow(*explore, [this, &window, &workspace] {
        auto* made = new ExploreWindow(workspace, &window);
        connect(made, &ExploreWindow::stageWanted, this, &AnalysisTools::stageWanted);
        return made;
    });
    QAction* net =
        lockable.addAction(menu.addAction(theme::icon("token"), tr("Petri Net"), Qt::CTRL | Qt::SHIFT | Qt::Key_P));
    opensSideWindow(*net, [&window, &workspace] { return new NetWindow(workspace, &window); });
    const auto offer = [net, &workspace] {
        net->setVisible(Preferences::isAdvanced() || !workspace.project().net.isEmpty());
    };
    connect(&workspace, &Workspace::changed, net, offer);
    Preferences::followMode(net, [offer](bool /*advanced*/) { offer(); });
}

} // namespace mimica
