#include "editor/behaviour/rules_pane.h"

#include "asmobj/visual/sketch.h"
#include "editor/behaviour/card_widget.h"
#include "editor/text/sentences.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/portraits.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace mimica {
namespace {

void discard(QWidget* widget) {
    widget->hide();
    widget->deleteLater();
}

} // namespace

RulesPane::RulesPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mHeading(new QWidget), mPortrait(new QLabel),
      mTitle(controls::label({}, "heading")), mScroller(new QScrollArea), mList(new QWidget),
      mHint(controls::paragraph({}, "hint")), mDraftPlace(new QVBoxLayout) {
    mTitle->setMinimumWidth(1);
    mHint->setAlignment(Qt::AlignCenter);
    mHint->setMargin(24);
    auto* heading = new QHBoxLayout(mHeading);
    heading->setContentsMargins(10, 3, 8, 1);
    heading->addWidget(mPortrait);
    heading->addWidget(mTitle, 1);
    QPushButton* add = controls::button("add", tr("Empty rule"), "", [this] { addEmptyCard(); });
    add->setToolTip(tr("Make a rule on its card, instead of showing it on the stage"));
    heading->addWidget(add);

    (new QVBoxLayout(mList))->setContentsMargins({});
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 2, 6, 6);
    column->addLayout(mDraftPlace);
    column->addWidget(mList);
    column->addStretch();
    mScroller->setWidget(page);
    mScroller->setWidgetResizable(true);
    mScroller->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(mHeading);
    layout->addWidget(mScroller);
    setMinimumWidth(450);

    connect(&workspace, &Workspace::projectChanged, this, &RulesPane::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (mWorkspace.selectedClass() != mShownClass) {
            refresh();
        }
    });
    connect(&workspace.run(), &Run::stepped, this, &RulesPane::light);
    refresh();
}

void RulesPane::showDraft(QWidget* draft) {
    const auto lock = [this](bool locked) {
        mList->setVisible(!locked);
        mHeading->setEnabled(!locked);
        mScroller->verticalScrollBar()->setValue(0);
    };
    mDraftPlace->addWidget(draft);
    lock(true);
    connect(draft, &QObject::destroyed, mList, [lock] { lock(false); });
}

void RulesPane::refresh() {
    const Project& project = mWorkspace.project();
    const Id selected = mWorkspace.selectedClass();
    std::map<Id, CardWidget*> old = std::exchange(mCards, {});
    const bool sameClass = std::exchange(mShownClass, selected) == selected;
    std::ranges::for_each(std::exchange(mDividers, {}), discard);
    while (const std::unique_ptr<QLayoutItem> item{mList->layout()->takeAt(0)}) {
    }

    mPortrait->setPixmap(iconOf(project, selected).pixmap(28));
    mTitle->setText(Sentences::every(project, selected));
    mList->layout()->addWidget(mHint);
    for (const CharacterClass* type : project.ancestry(selected)) {
        if (type->id != selected && !type->cards.empty()) {
            mDividers.push_back(controls::paragraph(tr("From %1").arg(QString::fromStdString(type->name)), "heading"));
            mList->layout()->addWidget(mDividers.back());
        }
        for (const Card& card : type->cards) {
            if (sameClass && old.contains(card.id)) {
                mCards.insert(old.extract(card.id)).position->second->refresh();
            } else {
                mCards[card.id] = new CardWidget(mWorkspace, card.id, selected);
            }
            mList->layout()->addWidget(mCards[card.id]);
        }
    }
    for (const auto& [id, widget] : old) {
        discard(widget);
    }
    if (project.classes.size() == 1) {
        mHint->setText(tr("Start with the New button in the Cast, to make your first character."));
    } else if (selected == rootClassId) {
        mHint->setText(tr("Click a character, in the Cast or on the stage, to see its rules."));
    } else {
        mHint->setText(
            tr("No rules yet. Press Teach, and show what every %1 does.").arg(Sentences::noun(project, selected)));
    }
    mHint->setVisible(mCards.empty());
    if (!sameClass) {
        mScroller->verticalScrollBar()->setValue(0);
    }
}

void RulesPane::light(const Trace& trace) {
    std::set<Id> fired;
    const AgentId watched = mWorkspace.selectedAgent();
    for (const FiringRecord& firing : trace) {
        if (firing.verdict == Verdict::Taken && (watched == 0 || firing.actor == watched)) {
            fired.insert(firing.rule);
        }
    }
    for (const auto& [id, widget] : mCards) {
        widget->light(fired);
    }
}

void RulesPane::addEmptyCard() {
    mWorkspace.document().edit(tr("Add Rule"), [this](Project& project) {
        Sketch(mWorkspace.document().project(), mShownClass, 0, Id::None).keepAsNewCard(project);
    });
    mScroller->verticalScrollBar()->setValue(0);
}

} // namespace mimica
