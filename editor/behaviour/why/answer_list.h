#pragma once

#include "editor/behaviour/why/answers.h"

#include <QWidget>

class QVBoxLayout;

namespace mimica {

/// Lists the answer for each rule of one character. One answer is always chosen, unless the list is empty.
class AnswerList : public QWidget {
    Q_OBJECT

public:
    explicit AnswerList(QWidget* parent = nullptr);

    /// Shows `answers`, and `hint` if none is about the character. The rule that the user chose stays chosen if it is
    /// still listed.
    void present(std::vector<Answer> answers, const QString& hint);

Q_SIGNALS:
    void chosen(const mimica::Answer& answer);
    void cardWanted(mimica::Id card);

protected:
    /// A row is chosen by a click, or by tabbing into it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* rowOf(const Answer& answer);
    [[nodiscard]] static QString headlineOf(Answer::Kind kind);
    void choose(std::size_t index);

    QVBoxLayout* mColumn;
    std::vector<Answer> mAnswers;
    std::vector<QWidget*> mRows;
    /// The sentence of the rule that the user chose last.
    QString mChosenRule;
};

} // namespace mimica
