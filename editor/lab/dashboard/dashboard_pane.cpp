#include "editor/lab/dashboard/dashboard_pane.h"

#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/lab/dashboard/dashboard_editor.h"
#include "editor/lab/dashboard/dependency_graph_window.h"
#include "editor/lab/dashboard/gadget_drag.h"
#include "editor/lab/dashboard/looks_dialog.h"
#include "editor/lab/experiment/experiment_window.h"
#include "editor/scene/set_up_dialog.h"

#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace mimica {

DashboardPane::DashboardPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mDashboard(new DashboardEditor(workspace)) {
    QWidget* tray = makeTray();
    QToolButton* add = controls::tool("add", tr("Add"), "", {});
    add->setToolTip(tr("Show the sliders, charts and other gadgets"));
    add->setCheckable(true);
    QToolButton* setUp =
        controls::tool("dice", tr("Set-up"), "", [this] { (new SetUpDialog(mWorkspace, this))->open(); });
    setUp->setToolTip(tr("Scatter characters anew in each run"));
    QToolButton* looks =
        controls::tool("palette", tr("Looks"), "", [this] { (new LooksDialog(mWorkspace, this))->open(); });
    looks->setToolTip(tr("Let a character’s size, turn or colour show a value"));
    QToolButton* network = controls::iconTool("network", tr("Network of values"), [this] { showDependencies(); });
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 8, 2);
    bar->setSpacing(0);
    for (QWidget* tool : {add, setUp, looks, network}) {
        bar->addWidget(tool);
    }
    bar->addStretch();
    bar->addWidget(controls::button("flask", tr("Experiment"), "", [this] { showExperiment(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(tray);
    layout->addWidget(mDashboard, 1);

    Preferences::followMode(this, [this, network](bool advanced) {
        network->setVisible(advanced);
        if (!advanced) {
            delete mDependencyWindow;
        }
    });
    connect(add, &QToolButton::toggled, tray, &QWidget::setVisible);
    const auto begin = [this, add, tray] {
        add->setChecked(mWorkspace.project().dashboard.gadgets.empty());
        tray->setVisible(add->isChecked());
        delete mExperiment;
    };
    connect(&workspace, &Workspace::opened, this, begin);
    begin();
    if (workspace.experiment().isShown) {
        // Queued, since the pane is in no window yet.
        QMetaObject::invokeMethod(this, &DashboardPane::showExperiment, Qt::QueuedConnection);
    }
}

QWidget* DashboardPane::makeTray() {
    auto* tray = new QWidget;
    auto* grid = new QGridLayout(tray);
    grid->setContentsMargins(8, 2, 8, 2);
    grid->setSpacing(4);
    const std::array tips{tr("Sets a number"),
                          tr("Sets a yes-or-no value"),
                          tr("Changes a value once, at each press"),
                          tr("Takes a number from a file that another program keeps writing"),
                          tr("Shows a value"),
                          tr("Shows how values change from step to step"),
                          tr("Shows how many have each value"),
                          tr("Shows one value against another")};
    for (int index = 0; index < std::ssize(tips); ++index) {
        const auto kind = static_cast<Gadget::Kind>(index);
        QToolButton* tool =
            controls::tool(QString::fromUtf8(gadgetKindNames[kind]), Quantity::nameOf(kind), "tray",
                           [this, kind] { mDashboard->add(kind, mWorkspace.project().dashboard.gadgets.size()); });
        tool->setToolTip(tips.at(static_cast<std::size_t>(index)));
        tool->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        new GadgetDrag(*tool, {kind});
        grid->addWidget(tool, index / 4, index % 4);
    }
    return tray;
}

void DashboardPane::showExperiment() {
    if (mExperiment == nullptr) {
        mExperiment = new ExperimentWindow(mWorkspace, this);
    }
    mWorkspace.experiment().isShown = true;
    mExperiment->show();
    mExperiment->raise();
}

void DashboardPane::showDependencies() {
    if (mDependencyWindow == nullptr) {
        mDependencyWindow = new DependencyGraphWindow(mWorkspace.run(), this);
    }
    mDependencyWindow->show();
    mDependencyWindow->raise();
}

} // namespace mimica
