#include "editor/lab/experiment/experiment_window.h"

#include "editor/core/fields/choices.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/exports.h"
#include "editor/lab/experiment/experiment_form.h"
#include "stage/dashboard/plot_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace mimica {

ExperimentWindow::ExperimentWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mForm(new ExperimentForm(workspace)),
      mStart(controls::button({}, {}, "green", [this] { startOrStop(); })), mProgress(new QProgressBar),
      mProblem(controls::paragraph({}, "problem")), mMeasure(narrowList(tr("Measure to plot"), 14)),
      mPlot(new PlotView), mCaption(controls::paragraph({}, "hint")), mTable(new QTableView),
      mState(workspace.experiment()) {
    setWindowTitle(tr("Experiment"));
    mProgress->setAccessibleName(tr("Runs finished"));
    mProgress->setFormat(tr("%1 of %2").arg("%v", "%m"));
    auto* plan = new QWidget;
    plan->setFixedWidth(330);
    auto* left = new QVBoxLayout(plan);
    left->setContentsMargins({});
    left->addWidget(mForm, 1);
    left->addWidget(mProblem);
    left->addWidget(mProgress);
    left->addWidget(mStart);
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(18);
    columns->addWidget(plan);
    columns->addLayout(makeResults(), 1);
    resize(1060, 650);

    connect(mForm, &ExperimentForm::edited, this, &ExperimentWindow::showPlan);
    connect(mForm, &ExperimentForm::refused, this, [this](const QString& reason) {
        mProblem->setText(reason);
        mProblem->show();
    });
    connect(mRunner, &SweepRunner::progressed, this, &ExperimentWindow::showProgress);
    listMeasures();
    showPlan();
    showProgress();
}

QLayout* ExperimentWindow::makeResults() {
    mPlot->setAccessibleName(tr("Results"));
    mTable->setAccessibleName(tr("Runs"));
    mTable->setModel(mResults);
    mTable->setSelectionBehavior(QAbstractItemView::SelectRows);
    mTable->setSelectionMode(QAbstractItemView::SingleSelection);
    mTable->setAlternatingRowColors(true);
    mTable->setShowGrid(false);
    mTable->setTabKeyNavigation(false);
    mTable->setFixedHeight(160);
    mTable->verticalHeader()->hide();
    mTable->verticalHeader()->setDefaultSectionSize(24);
    mTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    mTable->horizontalHeader()->setMinimumSectionSize(70);
    connect(mTable, &QTableView::doubleClicked, this, &ExperimentWindow::reopen);
    connect(mMeasure, &QComboBox::activated, this, &ExperimentWindow::showResults);

    const auto name = [this] { return tr("%1 by %2").arg(mPlot->plot().yTitle, mPlot->plot().xTitle); };
    mResultButtons = {
        controls::button("play", tr("Show this run on the stage"), "", [this] { reopen(); }),
        controls::button("picture", tr("Export PNG…"), "",
                         [this, name] { exportPicture(this, name(), mPlot->picture(name())); }),
        controls::button("table", tr("Export CSV…"), "", [this, name] { exportTable(this, name(), mResults->csv()); })};
    auto* buttons = new QHBoxLayout;
    std::ranges::for_each(mResultButtons, [buttons](QPushButton* button) { buttons->addWidget(button); });
    buttons->insertStretch(1);
    auto* head = new QHBoxLayout;
    head->addWidget(controls::label(tr("Results"), "heading"), 1);
    head->addWidget(mMeasure);
    auto* right = new QVBoxLayout;
    right->setSpacing(6);
    right->addLayout(head);
    right->addWidget(mPlot, 1);
    right->addWidget(mCaption);
    right->addWidget(mTable);
    right->addLayout(buttons);
    return right;
}

void ExperimentWindow::reject() {
    mRunner->stop();
    mState.isShown = false;
    QDialog::reject();
}

void ExperimentWindow::showPlan() {
    const bool isRunning = mRunner->isRunning();
    const Result<Sweep> sweep = mForm->sweep();
    const QString problem = isRunning                 ? QString()
                            : !sweep                  ? describe(sweep.error())
                            : sweep->measures.empty() ? tr("Tick something to measure.")
                                                      : QString();
    mProblem->setText(problem);
    mProblem->setVisible(!problem.isEmpty());
    mForm->setEnabled(!isRunning);
    mProgress->setVisible(isRunning);
    mStart->setEnabled(problem.isEmpty());
    mStart->setText(isRunning ? tr("Stop") : sweep ? tr("Start (runs: %1)").arg(sweep->size()) : tr("Start"));
}

void ExperimentWindow::startOrStop() {
    const Result<Sweep> sweep = mForm->sweep();
    if (mRunner->isRunning() || !sweep) {
        mRunner->stop();
        return;
    }
    mWorkspace.run().pause();
    mWorkspace.document().edit(tr("Change Experiment"),
                               [wish = mForm->experiment()](Project& project) { project.dashboard.experiment = wish; });
    mState.tested = mWorkspace.document().project();
    mResults->begin(*sweep);
    listMeasures();
    mRunner->start(*sweep);
    showProgress();
    showPlan();
}

void ExperimentWindow::listMeasures() {
    const Sweep& sweep = mResults->sweep();
    mMeasure->clear();
    std::ranges::for_each(sweep.measures,
                          [this](const std::string& one) { mMeasure->addItem(QString::fromStdString(one)); });
    mProgress->setRange(0, static_cast<int>(sweep.size()));
}

void ExperimentWindow::showProgress() {
    mProgress->setValue(mResults->rowCount());
    if (!mTable->currentIndex().isValid() && mResults->rowCount() > 0) {
        mTable->selectRow(0);
    }
    showResults();
    if (!mRunner->isRunning()) {
        showPlan();
    }
}

void ExperimentWindow::showResults() {
    const std::vector<Sweep::Row>& rows = mResults->rows();
    const Sweep& sweep = mResults->sweep();
    mPlot->present(mResults->plot(static_cast<std::size_t>(mMeasure->currentIndex())));
    mMeasure->setVisible(mMeasure->count() > 1);
    std::ranges::for_each(mResultButtons, [&](QPushButton* button) { button->setEnabled(!rows.empty()); });
    QStringList notes{rows.empty()      ? tr("The results appear here as the runs finish.")
                      : sweep.every > 0 ? tr("Each line is the mean of the runs that got so far, and its band is one "
                                             "standard deviation either side.")
                                        : tr("Each dot is a run. The line is their mean, and the band is one standard "
                                             "deviation either side.")};
    if (!sweep.axes.empty() && sweep.size() / sweep.repeats / (sweep.every > 0 ? 1 : sweep.axes.front().values.size()) >
                                   plotColours().size()) {
        notes << tr("Only the first %1 lines are drawn; the table has all.").arg(plotColours().size());
    }
    if (sweep.program != nullptr && !mRunner->isRunning() && rows.size() < sweep.size()) {
        notes << tr("Stopped after %1 of %2 runs.").arg(QString::number(rows.size()), QString::number(sweep.size()));
    }
    const auto hasFailed = [](const Sweep::Row& row) { return row.failure.has_value(); };
    if (const auto first = std::ranges::find_if(rows, hasFailed); first != rows.end()) {
        notes << tr("Runs that failed: %1.").arg(std::ranges::count_if(rows, hasFailed)) << describe(*first->failure);
    }
    mCaption->setText(notes.join(' '));
}

void ExperimentWindow::reopen() {
    const Sweep& sweep = mResults->sweep();
    const Sweep::Row row = mResults->rows().at(static_cast<std::size_t>(std::max(0, mTable->currentIndex().row())));
    mWorkspace.showScene(std::min(sweep.scene, mWorkspace.project().scenes.size() - 1));
    mWorkspace.run().repeat(static_cast<std::uint32_t>(row.seed), sweep.settingsOf(row.run), mWorkspace.sceneIndex());
    hide();
    mState.isShown = false;
    mWorkspace.tell(
        mWorkspace.runsLike(*mState.tested)
            ? tr("This is run %1, which took %2 steps. Press Play to see it, or Experiment to go back.")
                  .arg(QString::number(row.run), QString::number(row.steps))
            : tr("This starts like run %1, but the project has changed, so it may go differently.").arg(row.run));
}

} // namespace mimica
