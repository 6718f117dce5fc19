#pragma once

#include "editor/behaviour/teach/correction.h"
#include "editor/behaviour/teach/showing_pane.h"

#include <QPointer>

class QLabel;
class QPushButton;

namespace mimica {

class LearningPanel;
class TeachView;

/// "No, like this": the user shows what a character should have done in one step of the run, and picks one of the
/// changes to its cards that Mimica proposes. While it is not known who, the pane asks for that instead.
class CorrectionPane : public ShowingPane {
    Q_OBJECT

public:
    CorrectionPane(Workspace& workspace, Mistake mistake, QWidget* parent = nullptr);
    ~CorrectionPane() override;

    /// What the character did, and the proposals.
    [[nodiscard]] QWidget* sidePanel() const override { return mPanel; }
    [[nodiscard]] QUndoStack& history() const override { return *mHistory; }

Q_SIGNALS:
    /// The user means another step or character, which needs a pane of its own.
    void otherWanted(mimica::Mistake mistake);

private:
    [[nodiscard]] QWidget* makeBanner();
    [[nodiscard]] QWidget* makePicker();
    [[nodiscard]] QWidget* makeDeedCard();
    void forbid();
    void removeCovered();
    void propose();

    Workspace& mWorkspace;
    Mistake mMistake;
    Correction mCorrection;
    QPointer<QWidget> mPanel;
    QUndoStack* mHistory = nullptr;
    QLabel* mHint;
    /// These are null while it is not known who.
    TeachView* mView = nullptr;
    LearningPanel* mLearning = nullptr;
    QPushButton* mForbid = nullptr;
    QPushButton* mEat = nullptr;
};

} // namespace mimica
