#include "editor/behaviour/cards/card_advice.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/duplicate_cards.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "asmobj/visual/edit/traps.h"
#include "editor/behaviour/sketch/repair_menu.h"
#include "editor/core/text/sentences.h"
#include "editor/core/text/warning_words.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace mimica {

CardAdvice::CardAdvice(Workspace& workspace, Id card, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mCard(card), mWarning(controls::paragraph({}, "warning")),
      mRepair(controls::button("settings", tr("Choose another…"), "", [this] { offerReplacements(); })),
      mTrap(controls::paragraph({}, "warning")),
      mRemoveTrap(controls::button("done", {}, "green",
                                   [this] {
                                       mWorkspace.document().edit(
                                           tr("Mend Rule"), [this](Project& project) { removeTrap(project, mCard); });
                                   })),
      mTwins(controls::paragraph({}, "hint")),
      mMerge(controls::button("tree", tr("Share it"), "", [this] { merge(); })) {
    auto* offer = new QHBoxLayout;
    offer->addWidget(mTwins, 1);
    offer->addWidget(mMerge);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 3);
    column->addWidget(mWarning);
    column->addWidget(mRepair, 0, Qt::AlignLeft);
    column->addWidget(mTrap);
    column->addWidget(mRemoveTrap, 0, Qt::AlignLeft);
    column->addLayout(offer);
}

void CardAdvice::refresh(bool editable) {
    QStringList lines;
    for (const Warning& warning : mWorkspace.warnings()) {
        if (warning.card == mCard) {
            lines << "⚠ " + describe(mWorkspace.project(), warning);
        }
    }
    mWarning->setText(lines.join('\n'));
    mWarning->setVisible(!lines.isEmpty());
    const Project& project = mWorkspace.project();
    const bool waits = isBroken(project, *project.ownerOf(mCard), *project.findCard(mCard));
    mRepair->setVisible(editable && waits);
    const std::vector<Id> twins =
        editable && !waits ? duplicateCardsOf(mWorkspace.project(), mCard) : std::vector<Id>();
    mTwins->setVisible(!twins.empty());
    mMerge->setVisible(!twins.empty());
    if (!twins.empty()) {
        offerToMerge(twins);
    }
    setVisible(showTrap(editable) || !lines.isEmpty() || !twins.empty());
}

bool CardAdvice::isUrgent(Workspace& workspace, Id card) {
    const Project& project = workspace.project();
    return std::ranges::count(workspace.warnings(), card, &Warning::card) > 0 ||
           trapIn(project, *project.ownerOf(card), *project.findCard(card));
}

bool CardAdvice::showTrap(bool editable) {
    const Project& project = mWorkspace.project();
    const std::optional<Trap> trap = trapIn(project, *project.ownerOf(mCard), *project.findCard(mCard));
    mTrap->setVisible(trap.has_value());
    mRemoveTrap->setVisible(trap && editable);
    if (!trap) {
        return false;
    }
    if (trap->kind == Trap::Kind::LateTurn) {
        mTrap->setText(tr("It moves on the old way while it turns, so it can slide past a turning."));
        mRemoveTrap->setText(tr("Turn first, then move"));
    } else if (const QString name = Sentences::noun(project, trap->about); trap->kind == Trap::Kind::PassesThrough) {
        mTrap->setText(tr("It moves, and so does every %1, so they can pass through each other.").arg(name));
        mRemoveTrap->setText(tr("Do it when we touch"));
    } else if (trap->kind == Trap::Kind::OutlivesItself) {
        mTrap->setText(tr("When the last %1 is gone, nobody is left to run this rule.").arg(name));
        mRemoveTrap->setText(tr("Give it to the Director"));
    } else if (trap->kind == Trap::Kind::Strands) {
        mTrap->setText(tr("It will stop at the edge, and stay there."));
        mRemoveTrap->setText(tr("Let everybody come back on the other side"));
    } else {
        mTrap->setText(tr("Every %1 that it makes will stop at the edge, and stay there.").arg(name));
        mRemoveTrap->setText(tr("Let them fly off the stage"));
    }
    return true;
}

void CardAdvice::offerToMerge(const std::vector<Id>& twins) {
    const Project& project = mWorkspace.project();
    const CharacterClass& owner = *project.ownerOf(mCard);
    QStringList names;
    for (const Id twin : twins) {
        names << QString::fromStdString(project.ownerOf(twin)->name);
    }
    QString text = tr("The same rule is also on: %1.").arg(names.join(tr(", "))) + " ";
    if (owner.parent == rootClassId) {
        mFamily = tr("%1 or %2").arg(names.join(tr(", ")), QString::fromStdString(owner.name));
        mFamily = mFamily.toUtf8().size() > qsizetype{limits::nameLength} / 2 ? tr("Family") : mFamily;
        text += tr("They could be one family, and share one card.");
    } else if (std::ranges::count(project.classes, owner.parent, &CharacterClass::parent) > names.size() + 1) {
        text += tr("One card could serve every %1, also the kinds that lack it now.")
                    .arg(Sentences::noun(project, owner.parent));
    } else {
        text += tr("One card could serve every %1.").arg(Sentences::noun(project, owner.parent));
    }
    mTwins->setText(text);
}

void CardAdvice::offerReplacements() {
    const Project& project = mWorkspace.project();
    const NamedPart missing =
        findPart(project, missingIn(project, *project.ownerOf(mCard), *project.findCard(mCard)).front()).value();
    QMenu* menu = controls::menu(this);
    addReplacements(*menu, project, missing, replacementsFor(project, mCard, missing),
                    [this, gone = missing.id](Id other) {
                        mWorkspace.document().edit(
                            tr("Mend Rule"), [&](Project& edited) { replaceMissing(edited, mCard, gone, other); });
                    });
    controls::popUpBelow(menu, mRepair);
}

void CardAdvice::merge() {
    mWorkspace.document().edit(
        tr("Share Rule"), [this](Project& project) { mergeDuplicateCards(project, mCard, mFamily.toStdString()); });
}

} // namespace mimica
