#include "editor/behaviour/cards/rules_pane.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/sketch.h"
#include "editor/behaviour/cards/card_widget.h"
#include "editor/behaviour/cards/group_header.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/acting/acting_card.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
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
      mTitle(controls::label({}, "heading")), mScroller(controls::scrolling()), mList(new QWidget),
      mHint(controls::paragraph({}, "hint")), mDraftPlace(new QVBoxLayout) {
    mTitle->setMinimumWidth(1);
    mHint->setAlignment(Qt::AlignCenter);
    mHint->setMargin(24);
    auto* heading = new QHBoxLayout(mHeading);
    heading->setContentsMargins(10, 3, 8, 1);
    heading->addWidget(mPortrait);
    heading->addWidget(mTitle, 1);
    QPushButton* add = controls::button("add", tr("Empty rule"), "", {});
    connect(add, &QPushButton::clicked, this, [this, add] { offerEmptyCard(add); });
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
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(mHeading);
    layout->addWidget(mScroller);
    setMinimumWidth(464);

    connect(&workspace, &Workspace::changed, this, &RulesPane::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (mWorkspace.selectedClass() != mShownClass) {
            refresh();
        }
    });
    connect(
        &workspace, &Workspace::cardWanted, this,
        [this](Id id) {
            if (const CharacterClass* owner = mWorkspace.project().ownerOf(id);
                owner != nullptr && !mCards.contains(id)) {
                mWorkspace.selectClass(owner->id);
            }
            // A widget shown in place of the cards may be awaiting deletion, and hides the cards until it is gone.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (const auto card = mCards.find(id); card != mCards.end()) {
                reveal(card->second);
                card->second->glow(std::chrono::seconds(2));
            }
        },
        Qt::QueuedConnection);
    connect(&workspace.run(), &Run::stepped, this, &RulesPane::light);
    refresh();
}

void RulesPane::showInstead(QWidget* replacement) {
    mDraftPlace->addWidget(replacement);
    ++mReplacementCount;
    hideCards(true);
    connect(replacement, &QObject::destroyed, mList, [this] { hideCards(--mReplacementCount > 0); });
}

void RulesPane::hideCards(bool hidden) {
    mList->setVisible(!hidden);
    mHeading->setEnabled(!hidden);
    mScroller->verticalScrollBar()->setValue(0);
}

void RulesPane::unfoldNewest() {
    if (!mCards.empty()) {
        mCards.rbegin()->second->unfold();
    }
}

void RulesPane::reveal(CardWidget* card) {
    // A card has no geometry until it is shown and the enclosing layouts have run.
    std::ranges::for_each(mCards, [](const auto& entry) { entry.second->show(); });
    mList->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    mScroller->ensureWidgetVisible(card);
}

void RulesPane::refresh() {
    const Project& project = mWorkspace.project();
    const Id selected = mWorkspace.selectedClass();
    const std::map<Id, CardWidget*> known = mCards;
    const bool sameClass = std::exchange(mShownClass, selected) == selected;
    std::map<Id, CardWidget*> old = std::exchange(mCards, {});
    if (sameClass) {
        std::swap(old, mSpare);
    }
    std::ranges::for_each(std::exchange(mDividers, {}), discard);
    while (const std::unique_ptr<QLayoutItem> item{mList->layout()->takeAt(0)}) {
    }

    mPortrait->setPixmap(iconOf(project, selected).pixmap(28));
    mTitle->setText(Sentences::every(project, selected));
    mList->layout()->addWidget(mHint);
    for (const CharacterClass* type : project.ancestry(selected)) {
        listRulesOf(*type);
    }
    old.merge(mSpare);
    for (const auto& [id, widget] : old) {
        discard(widget);
    }
    showHint();
    if (!sameClass) {
        mScroller->verticalScrollBar()->setValue(0);
    } else if (const auto fresh = std::ranges::find_if(mCards.rbegin(), mCards.rend(),
                                                       [&](const auto& entry) { return !known.contains(entry.first); });
               fresh != mCards.rend()) {
        reveal(fresh->second);
    }
}

void RulesPane::listRulesOf(const CharacterClass& type) {
    const Project& project = mWorkspace.project();
    if (type.id != mShownClass && (!type.cards.empty() || !type.motions.empty())) {
        listDivider(controls::paragraph(tr("From %1").arg(QString::fromStdString(type.name)), "heading"));
    }
    if (type.lens || type.lifetime || !type.motions.empty()) {
        listDivider(new ActingCard(mWorkspace, type));
    }
    for (const Card& card : type.cards) {
        if (const Group* group = type.findGroup(card.group); group == nullptr) {
            listCard(card.id);
        } else if (group->isPlain() && type.cardsIn(group->id).front() == &card) {
            listGroup(type, *group);
        }
    }
    const std::vector<const CharacterClass*> line = project.ancestry(mShownClass);
    for (const Group& group : type.groups) {
        // List only the version of each method that the shown class would run.
        const auto nearest = std::ranges::find_if(
            line, [&](const CharacterClass* one) { return one->versionOf(group.method()) != nullptr; });
        if (nearest != line.end() && *nearest == &type) {
            listGroup(type, group);
        }
    }
    if (type.id == directorId) {
        for (const Scene& scene : project.scenes) {
            const auto goals = std::ranges::find(type.groups, scene.id, &Group::scene);
            listGroup(type, goals == type.groups.end() ? Group{.scene = scene.id} : *goals);
        }
    }
}

void RulesPane::listGroup(const CharacterClass& type, const Group& group) {
    listDivider(new GroupHeader(mWorkspace, type, group, type.id == mShownClass));
    if (group.id != Id::None) {
        std::ranges::for_each(type.cardsIn(group.id), [this](const Card* card) { listCard(card->id); });
    }
}

void RulesPane::listCard(Id card) {
    if (mSpare.contains(card)) {
        mCards.insert(mSpare.extract(card)).position->second->refresh();
    } else {
        mCards[card] = new CardWidget(mWorkspace, card, mShownClass);
    }
    mList->layout()->addWidget(mCards[card]);
}

void RulesPane::listDivider(QWidget* divider) {
    mDividers.push_back(divider);
    mList->layout()->addWidget(divider);
}

void RulesPane::showHint() {
    const Project& project = mWorkspace.project();
    if (project.classes.size() == 1) {
        mHint->setText(tr("Start with the New button in the Cast, to make your first character."));
    } else if (mShownClass == rootClassId) {
        mHint->setText(tr("Click a character, in the Cast or on the stage, to see its rules."));
    } else if (mShownClass == directorId) {
        mHint->setText(tr("The Director’s rules belong to no character. Goals say when a scene is won or lost."));
    } else {
        mHint->setText(
            tr("No rules yet. Press Teach, and show what every %1 does.").arg(Sentences::noun(project, mShownClass)));
    }
    mHint->setVisible(mCards.empty() && mDividers.empty());
}

void RulesPane::light(const Activity& activity) {
    std::set<Id> fired = activity.firedByWatched;
    for (auto rule = activity.fired.begin(); activity.watched == 0 && rule != activity.fired.end(); ++rule) {
        fired.insert(rule->first);
    }
    for (const auto& [id, widget] : mCards) {
        widget->light(fired);
    }
}

void RulesPane::offerEmptyCard(const QWidget* anchor) {
    if (mShownClass != directorId || mWorkspace.project().scenes.size() < 2) {
        addEmptyCard(Id::None);
        return;
    }
    // During a run the scene on the stage need not be the one that it started with.
    const Scene& shown = mWorkspace.project().scenes.at(mWorkspace.run().state().scene);
    QMenu* menu = controls::menu(this);
    menu->addAction(theme::icon("scene"),
                    controls::literal(tr("For the scene “%1”").arg(QString::fromStdString(shown.name))), this,
                    [this, id = shown.id] { addEmptyCard(id); });
    menu->addAction(theme::icon("anywhere"), tr("For every scene"), this, [this] { addEmptyCard(Id::None); });
    controls::popUpBelow(menu, anchor);
}

void RulesPane::addEmptyCard(Id scene) {
    mWorkspace.document().edit(tr("Add Rule"), [&](Project& project) {
        Sketch sketch(mWorkspace.document().project(), mShownClass, 0, Id::None);
        if (scene != Id::None) {
            sketch.put(Clause::of(kinds::inScene()).set("scene", scene));
        }
        sketch.keepAsNewCard(project);
    });
    mScroller->verticalScrollBar()->setValue(0);
}

} // namespace mimica
