#pragma once

#include "stage/run/run.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace mimica {

/// Shows the question that a run is waiting at, and passes the player's answer on. It is hidden while there is none.
class QuestionBox : public QFrame {
    Q_OBJECT

public:
    /// `run` must outlive the box. The keyboard goes back to `stage` after an answer.
    QuestionBox(Run& run, QWidget& stage);

    void refresh();

protected:
    /// What is typed here is not for the game.
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    void submit();

    Run& mRun;
    QLabel* mQuestion;
    QLineEdit* mAnswer;
    QLabel* mComplaint;
};

} // namespace mimica
