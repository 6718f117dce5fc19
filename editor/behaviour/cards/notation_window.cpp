#include "editor/behaviour/cards/notation_window.h"

#include "asmobj/model/notation.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

#include <map>

namespace mimica {

NotationWindow::NotationWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mLines(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    mLines->setAccessibleName(tr("ASM notation"));
    mLines->setFont(QFont("DejaVu Sans Mono", 9));
    mLines->setObjectName("notation");
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        controls::paragraph(tr("Click a line to see its card. All the rules here run in parallel."), "hint"));
    column->addWidget(mLines);
    // This position leaves the cards visible.
    setGeometry(QRect(parent->mapToGlobal(QPoint(150, 130)), QSize(720, 520)));
    connect(mLines, &QListWidget::currentRowChanged, this, &NotationWindow::follow);
    connect(&workspace, &Workspace::changed, this, &NotationWindow::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (mWorkspace.selectedClass() != mShown) {
            refresh();
        }
    });
    refresh();
}

void NotationWindow::refresh() {
    const Project& project = mWorkspace.project();
    mShown = mWorkspace.selectedClass();
    setWindowTitle(tr("%1, in ASM notation").arg(Sentences::every(project, mShown)));
    // A card without conditions translates to a rule with its branch's id.
    std::map<Id, Id> cardOf;
    for (const CharacterClass* type : project.ancestry(mShown)) {
        for (const Card& card : type->cards) {
            cardOf[card.id] = cardOf[card.branches.front().id] = card.id;
        }
    }
    const Environment& environment = mWorkspace.document().program()->environment;
    const QSignalBlocker quiet(mLines);
    mLines->clear();
    mCards.clear();
    for (const NotationLine& line : mShown == directorId ? directorRuleOf(environment)
                                                         : completeRuleOf(environment, project.classAt(mShown).name)) {
        mLines->addItem(QString(2 * qsizetype{line.depth}, ' ') + QString::fromStdString(line.text));
        Id& card = mCards.emplace_back(Id::None);
        for (const Id rule : line.rules) {
            card = cardOf.contains(rule) ? cardOf.at(rule) : card;
        }
    }
}

void NotationWindow::follow(int row) {
    const Id card = row < 0 ? Id::None : mCards.at(static_cast<std::size_t>(row));
    for (int line = 0; line < mLines->count(); ++line) {
        const bool belongs = card != Id::None && mCards.at(static_cast<std::size_t>(line)) == card;
        mLines->item(line)->setBackground(belongs ? theme::colour("warning") : QBrush());
    }
    if (card != Id::None) {
        mWorkspace.showCard(card);
    }
}

} // namespace mimica
