#pragma once

#include "asmobj/visual/edit/sketch.h"
#include "editor/core/workspace/workspace.h"
#include "interpreter/analysis/exploration.h"

#include <QDialog>
#include <QTimer>

class QButtonGroup;
class QGridLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace mimica {

class ConditionsEditor;
class JobBar;
class VerdictRow;

/// Asks what can happen in the scene that is shown, and replays the answer on the stage.
class ExploreWindow : public QDialog {
    Q_OBJECT

public:
    ExploreWindow(Workspace& workspace, QWidget* parent);

Q_SIGNALS:
    void stageWanted();

private:
    [[nodiscard]] QLayout* makeQuestions();
    [[nodiscard]] QLayout* makeLimits();
    [[nodiscard]] ExplorationQuery::Question question() const;
    /// Builds the inquiry that the form describes. Throws Failure.
    [[nodiscard]] ExplorationQuery query() const;
    void followProject();
    /// Adds a check box for each key that the rules test, and one for the dashboard if they read it.
    void offerInputs();
    void forget();
    void askOrStop();
    void present(const ExplorationQuery& asked, const Result<ExplorationResult>& discovery);
    void replay(const ExplorationQuery& asked, const Witness& witness);

    Workspace& mWorkspace;
    Sketch mSituation;
    QButtonGroup* mQuestions;
    ConditionsEditor* mConditions;
    QGridLayout* mKeyRow;
    std::bitset<keyCount> mKeys = std::bitset<keyCount>().set();
    bool mUsesDashboard = true;
    QLabel* mKeyHint;
    QSpinBox* mSeconds;
    QSpinBox* mMegabytes;
    QPushButton* mAsk;
    JobBar* mJob;
    VerdictRow* mAnswer;
    QLabel* mDetail;
    QLabel* mCoverage;
    QTimer mReplay;
};

} // namespace mimica
