#pragma once

#include "editor/core/workspace/experiment_state.h"
#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTableView;

namespace mimica {

class ExperimentForm;
class PlotView;

/// Sets up an experiment, runs it, and shows and exports its results.
class ExperimentWindow : public QDialog {
    Q_OBJECT

public:
    ExperimentWindow(Workspace& workspace, QWidget* parent);

    /// Stops the experiment and closes the window, but keeps the results.
    void reject() override;

private:
    [[nodiscard]] QLayout* makeResults();
    void startOrStop();
    void listMeasures();
    void showProgress();
    void showPlan();
    void showResults();
    /// Puts the start of the chosen run on the stage.
    void reopen();

    Workspace& mWorkspace;
    ExperimentForm* mForm;
    QPushButton* mStart;
    QProgressBar* mProgress;
    QLabel* mProblem;
    QComboBox* mMeasure;
    PlotView* mPlot;
    QLabel* mCaption;
    QTableView* mTable;
    /// The buttons that are enabled only when there are results.
    QList<QPushButton*> mResultButtons;
    ExperimentState& mState;
    SweepResults* mResults = &mState.results;
    SweepRunner* mRunner = &mState.runner;
};

} // namespace mimica
