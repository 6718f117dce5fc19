#pragma once

#include "asmobj/visual/project/project.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace mimica {

class GoalForm;
class Workspace;

/// Makes the open project a challenge, or changes its instructions, locks and goals, as one undo step.
class ChallengeDialog : public QDialog {
    Q_OBJECT

public:
    ChallengeDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] std::vector<Goal>& goals() { return mDraft.challenge->goals; }
    [[nodiscard]] QLayout* makeTaskColumn();
    [[nodiscard]] QLayout* makeGoalColumn();
    void listGoals(std::size_t current);
    /// Why the draft is not yet a valid challenge, or an empty text. It also selects the field or goal at fault.
    [[nodiscard]] QString findFault();

    Workspace& mWorkspace;
    Project mDraft;
    QLineEdit* mTitle;
    QPlainTextEdit* mInstructions;
    QListWidget* mLocked;
    QListWidget* mOpen;
    QLineEdit* mQuestion;
    QListWidget* mGoals;
    GoalForm* mForm;
    QPushButton* mAdd = nullptr;
    QPushButton* mRemove = nullptr;
    QLabel* mProblem;
};

} // namespace mimica
