#include "editor/school/challenge/pupil_pane.h"

#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "stage/render/value_text.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace mimica {

PupilPane::PupilPane(QWidget* parent)
    : QWidget(parent), mName(controls::paragraph({}, "heading")), mWork(controls::paragraph({})),
      mComment(controls::textBox({})) {
    mWork->setAlignment(Qt::AlignTop);
    mComment->setAccessibleName(tr("Your comment"));
    mComment->setPlaceholderText(tr("Your comment. It is saved beside the hand-in, and goes into the CSV table."));
    QScrollArea* work = controls::scrolling(mWork);
    work->setAccessibleName(tr("The pupil’s work"));
    work->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(mName);
    column->addWidget(work, 3);
    column->addWidget(mComment, 1);
    connect(mComment, &QPlainTextEdit::textChanged, this, [this] { Q_EMIT commented(mComment->toPlainText()); });
    clear();
}

void PupilPane::present(const Project& original, const Grade& grade) {
    const Challenge& challenge = original.challenge.value();
    QStringList parts = grade.rules.isEmpty() && grade.problem.isEmpty()
                            ? QStringList{tr("No rule was made or changed.")}
                            : grade.rules;
    for (std::size_t index = 0; index < grade.settings.size(); ++index) {
        parts << tr("%1 is set to %2.")
                     .arg(Sentences::name(original, challenge.open.at(index)), valueText(grade.settings[index]));
    }
    if (!challenge.question.empty()) {
        parts << QString::fromStdString(challenge.question) + '\n' +
                     (grade.answer.isEmpty() ? tr("No answer") : tr("“%1”").arg(grade.answer));
    }
    mName->setText(grade.pupil.isEmpty() ? tr("No name") : grade.pupil);
    mWork->setText(parts.join("\n\n"));
    const QSignalBlocker quiet(mComment);
    mComment->setPlainText(grade.comment);
    mComment->setEnabled(true);
}

void PupilPane::clear() {
    mName->clear();
    mWork->setText(tr("Click a hand-in to read that pupil’s own rules, and to comment on them."));
    const QSignalBlocker quiet(mComment);
    mComment->clear();
    mComment->setEnabled(false);
}

} // namespace mimica
