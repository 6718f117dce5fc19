#pragma once

#include "editor/school/challenge/goal_check.h"
#include "interpreter/state/input.h"
#include "stage/platform/job_runner.h"

#include <QFrame>

class QAction;
class QGridLayout;
class QLabel;
class QPlainTextEdit;

namespace mimica {

class Workspace;

/// The open challenge's instructions and goals. It checks the goals again after every edit.
class ChallengePanel : public QFrame {
    Q_OBJECT

public:
    /// The links to a goal's scene are switched off whenever `handIn` is.
    ChallengePanel(Workspace& workspace, QAction* handIn, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {600, minimumHeight()}; }

Q_SIGNALS:
    /// An edit has made all the goals met, when the previous check found one that was not.
    void solved();

private:
    struct Row {
        QLabel* sign;
        QLabel* result;
    };

    void refresh();
    /// Checks the goals, unless nothing that they depend on has changed.
    void check();
    void listGoals();
    void addSceneLink(QGridLayout& grid, int line, Id scene);
    void showReport(const Result<GoalReport>& report);
    void setStatus(const QString& text, bool good);

    Workspace& mWorkspace;
    QAction* mHandIn;
    QLabel* mTitle;
    QLabel* mStatus;
    QLabel* mInstructions;
    QLabel* mQuestion;
    QPlainTextEdit* mAnswer;
    QWidget* mGoals;
    QWidget* mList = nullptr;
    std::vector<Row> mRows;
    /// The goal sentences that the rows currently show.
    QStringList mSentences;
    /// Whether the last check of this project found a goal that was not met.
    bool mWasUnsolved = false;
    /// The project that is being checked or has been, with the open sliders as they stood.
    ProjectPtr mChecked;
    std::vector<Adjustment> mSettings;
    JobRunner mCheck{this};
};

} // namespace mimica
