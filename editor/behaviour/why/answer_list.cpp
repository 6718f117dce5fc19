#include "editor/behaviour/why/answer_list.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace mimica {

AnswerList::AnswerList(QWidget* parent) : QWidget(parent), mColumn(new QVBoxLayout(this)) {
    mColumn->setContentsMargins({});
    mColumn->setSpacing(4);
}

QString AnswerList::headlineOf(Answer::Kind kind) {
    return std::array{tr("Yes"), tr("No"), tr("Not needed"), tr("It lost"), tr("Blocked"), tr("Not tried"), tr("Off")}
        .at(static_cast<std::size_t>(kind));
}

QWidget* AnswerList::rowOf(const Answer& answer) {
    static constexpr std::array icons{"yes", "no", "down", "warning", "warning", "hourglass", "close", "why", "values"};
    auto* row = new QFrame;
    row->setObjectName("card");
    row->setAccessibleName(answer.rule + " " + answer.text);
    row->setFocusPolicy(Qt::StrongFocus);
    row->setCursor(Qt::PointingHandCursor);
    row->installEventFilter(this);
    auto* sign = new QLabel;
    sign->setPixmap(theme::icon(icons.at(static_cast<std::size_t>(answer.kind))).pixmap(22));
    auto* top = new QHBoxLayout;
    top->addWidget(sign);
    top->addWidget(controls::paragraph(answer.headline.isEmpty() ? headlineOf(answer.kind) : answer.headline, "phrase"),
                   1);
    if (answer.card != Id::None) {
        top->addWidget(controls::tool("rules", tr("Show the card"), "link",
                                      [this, card = answer.card] { Q_EMIT cardWanted(card); }));
    }
    QLabel* text = controls::paragraph(answer.text, answer.kind == Answer::Kind::Fired ? "success" : "");
    text->setObjectName(answer.headline.isEmpty() ? "answer" : "cause");
    auto* column = new QVBoxLayout(row);
    column->setContentsMargins(10, 4, 8, 8);
    column->setSpacing(2);
    column->addLayout(top);
    if (!answer.rule.isEmpty()) {
        column->addWidget(controls::paragraph(
            answer.owner.isEmpty() ? answer.rule : tr("%1: “%2”").arg(answer.owner, answer.rule), "hint"));
    }
    column->insertWidget(answer.headline.isEmpty() ? column->count() : 1, text);
    return row;
}

void AnswerList::present(std::vector<Answer> answers, const QString& hint) {
    discardContents(*mColumn);
    mAnswers = std::move(answers);
    mRows.clear();
    // What befell the character comes first, then the rules that fired, those that nearly did, and last the values.
    std::ranges::stable_sort(mAnswers, {}, [](const Answer& one) {
        return std::array{0, 2, 3, 1, 1, 4, 4, -1, 5}.at(static_cast<std::size_t>(one.kind));
    });
    for (const Answer& answer : mAnswers) {
        mColumn->addWidget(mRows.emplace_back(rowOf(answer)));
    }
    if (std::ranges::all_of(mAnswers, [](const Answer& one) { return one.kind == Answer::Kind::ChangedValue; })) {
        QLabel* label = controls::paragraph(hint, "hint");
        label->setAlignment(Qt::AlignCenter);
        label->setMargin(24);
        mColumn->insertWidget(0, label);
    }
    if (mAnswers.empty()) {
        Q_EMIT chosen({});
    } else {
        const auto favourite = std::ranges::find(mAnswers, mChosenRule, &Answer::rule);
        choose(favourite == mAnswers.end() ? 0 : static_cast<std::size_t>(favourite - mAnswers.begin()));
    }
}

void AnswerList::choose(std::size_t index) {
    for (QWidget* row : mRows) {
        controls::restyle(row, "chosen", row == mRows[index]);
    }
    Q_EMIT chosen(mAnswers[index]);
}

bool AnswerList::eventFilter(QObject* watched, QEvent* event) {
    const auto index = static_cast<std::size_t>(std::ranges::find(mRows, watched) - mRows.begin());
    if (index < mRows.size() && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn)) {
        mChosenRule = mAnswers[index].rule;
        choose(index);
    }
    return false;
}

} // namespace mimica
