#include "stage/views/question_box.h"

#include "interpreter/resolve/player.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mimica {

QuestionBox::QuestionBox(Run& run, QWidget& stage)
    : QFrame(&stage), mRun(run), mQuestion(new QLabel), mAnswer(new QLineEdit), mComplaint(new QLabel) {
    constexpr int longestAnswer = 200;
    setObjectName("question");
    mQuestion->setTextFormat(Qt::PlainText);
    mQuestion->setWordWrap(true);
    mQuestion->setProperty("look", "heading");
    mComplaint->setProperty("look", "problem");
    mAnswer->setAccessibleName(tr("Your answer"));
    mAnswer->setMaxLength(longestAnswer);
    auto* button = new QPushButton(tr("OK"));
    button->setProperty("look", "green");
    connect(button, &QPushButton::clicked, this, &QuestionBox::submit);
    auto* grid = new QGridLayout(this);
    grid->addWidget(mQuestion, 0, 0, 1, 2);
    grid->addWidget(mAnswer, 1, 0);
    grid->addWidget(button, 1, 1);
    grid->addWidget(mComplaint, 2, 0, 1, 2);
    hide();
}

void QuestionBox::refresh() {
    const OpenQuestion* question = mRun.question();
    if (question == nullptr) {
        if (isAncestorOf(window()->focusWidget())) {
            parentWidget()->setFocus();
        }
        hide();
        return;
    }
    if (const QString text = QString::fromStdString(question->text); isHidden() || text != mQuestion->text()) {
        mQuestion->setText(text);
        mAnswer->setAccessibleDescription(text);
        mAnswer->clear();
        mComplaint->clear();
        show();
        mAnswer->setFocus();
    }
}

void QuestionBox::keyPressEvent(QKeyEvent* event) {
    // A held Enter, with which the game was started or the last question answered, must not answer this one.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat()) {
        submit();
    }
}

void QuestionBox::submit() {
    const OpenQuestion* question = mRun.question();
    if (question == nullptr) {
        return;
    }
    const ValueType type = typeOf(mRun.program()->environment.variables[question->variable].initial);
    if (const std::string answer = mAnswer->text().toStdString(); answerAs(type, answer)) {
        mRun.answer(answer);
        return;
    }
    mComplaint->setText(type == ValueType::Integer ? tr("Please type a whole number.")
                        : type == ValueType::Real  ? tr("Please type a number.")
                                                   : tr("Please type true or false."));
    mAnswer->selectAll();
}

} // namespace mimica
