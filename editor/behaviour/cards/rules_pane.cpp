#include "editor/behaviour/cards/rules_pane.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/group_edits.h"
#include "asmobj/visual/edit/sketch.h"
#include "editor/behaviour/cards/card_row.h"
#include "editor/behaviour/cards/card_widget.h"
#include "editor/behaviour/cards/group_header.h"
#include "editor/behaviour/examples/example_rows.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/acting/acting_card.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>

namespace mimica {

RulesPane::RulesPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mHeading(new QWidget), mPortrait(new QLabel),
      mTitle(controls::label({}, "heading")), mSearch(new QLineEdit), mScroller(controls::scrolling()),
      mList(new LazyColumn(*mScroller)), mDropLine(new QFrame(mList)), mHint(controls::paragraph({}, "hint")),
      mDraftPlace(new QVBoxLayout) {
    mTitle->setMinimumWidth(1);
    mHint->setAlignment(Qt::AlignCenter);
    mHint->setMargin(24);
    mDropLine->setObjectName("dropLine");
    mDropLine->hide();
    mSearch->setAccessibleName(tr("Find a rule"));
    mSearch->setPlaceholderText(tr("Find a rule"));
    mSearch->setToolTip(tr("Type a word, to find it in the rules of every character"));
    mSearch->setClearButtonEnabled(true);
    mSearch->setFixedWidth(124);
    auto* heading = new QHBoxLayout(mHeading);
    heading->setContentsMargins(10, 3, 8, 1);
    heading->addWidget(mPortrait);
    heading->addWidget(mTitle, 1);
    heading->addWidget(mSearch);
    QPushButton* add = controls::button("add", tr("Empty rule"), "", {});
    connect(add, &QPushButton::clicked, this, [this, add] { offerEmptyCard(add); });
    add->setToolTip(tr("Make a rule on its card, instead of showing it on the stage"));
    heading->addWidget(add);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 2, 6, 6);
    column->addLayout(mDraftPlace);
    column->addWidget(mHint);
    column->addWidget(mList);
    column->addStretch();
    mScroller->setWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(mHeading);
    layout->addWidget(mScroller);
    setMinimumWidth(464);

    connect(&workspace, &Workspace::changed, this, &RulesPane::followEdit);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (mWorkspace.selectedClass() != mShownClass) {
            showClass();
        }
    });
    connect(&workspace, &Workspace::cardWanted, this, &RulesPane::showCard, Qt::QueuedConnection);
    connect(&workspace.run(), &Run::stepped, this, &RulesPane::light);
    connect(mSearch, &QLineEdit::textChanged, this, [this] {
        refresh();
        mScroller->verticalScrollBar()->setValue(0);
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        mWorkspace.showRules();
        mSearch->setFocus(Qt::ShortcutFocusReason);
    });
    showClass();
}

void RulesPane::showInstead(QWidget* replacement) {
    mDraftPlace->addWidget(replacement);
    ++mReplacementCount;
    hideCards(true);
    connect(replacement, &QObject::destroyed, mList, [this] { hideCards(--mReplacementCount > 0); });
}

void RulesPane::hideCards(bool hidden) {
    mList->setVisible(!hidden);
    mHint->setVisible(!hidden && mEntries.empty());
    mHeading->setEnabled(!hidden);
    mScroller->verticalScrollBar()->setValue(0);
}

void RulesPane::followEdit(const ProjectPtr& before) {
    ++mEdition;
    if (!before) {
        mFolded.clear();
    }
    if (!before || mWorkspace.selectedClass() != mShownClass) {
        showClass();
        return;
    }
    // A card that the edit has made opens.
    Id newest = Id::None;
    for (const CharacterClass* type : mWorkspace.project().ancestry(mShownClass)) {
        for (const Card& card : type->cards) {
            newest = numberOf(card.id) >= before->nextId ? std::max(newest, card.id) : newest;
        }
    }
    if (newest == Id::None) {
        refresh();
    } else {
        mSearch->clear();
        open(newest);
    }
}

void RulesPane::showClass() {
    mShownClass = mWorkspace.selectedClass();
    const std::vector<RuleEntry> entries = rulesOf(mWorkspace.project(), mShownClass, {});
    // An only card has room to be open.
    mOpenCard = std::ranges::count(entries, RuleEntry::Kind::Card, &RuleEntry::kind) == 1
                    ? std::ranges::find(entries, RuleEntry::Kind::Card, &RuleEntry::kind)->id
                    : Id::None;
    const QSignalBlocker quiet(mSearch);
    mSearch->clear();
    mScroller->verticalScrollBar()->setValue(0);
    refresh();
}

void RulesPane::refresh() {
    const Project& project = mWorkspace.project();
    const QString words = mSearch->text().trimmed();
    mEntries = words.isEmpty() ? rulesOf(project, mShownClass, mFolded) : rulesWith(project, words);
    if (words.isEmpty()) {
        listExamples();
    }
    mPortrait->setPixmap(iconOf(project, mShownClass).pixmap(28));
    mTitle->setText(Sentences::every(project, mShownClass));
    std::vector<LazyColumn::Item> items;
    std::ranges::transform(mEntries, std::back_inserter(items), [this](const RuleEntry& one) { return itemOf(one); });
    mList->setItems(std::move(items));
    showHint();
}

void RulesPane::listExamples() {
    const std::size_t count = mWorkspace.project().classAt(mShownClass).examples.size();
    if (count > 0) {
        mEntries.push_back({.kind = RuleEntry::Kind::Examples, .owner = mShownClass, .viewer = mShownClass});
    }
    for (std::size_t index = count; index-- > 0;) {
        if (mShowsExamples || mWorkspace.brokenExamples().contains({mShownClass, index})) {
            mEntries.push_back(
                {.kind = RuleEntry::Kind::Example, .owner = mShownClass, .viewer = mShownClass, .index = index});
        }
    }
}

LazyColumn::Item RulesPane::itemOf(const RuleEntry& entry) {
    const bool isOpen = entry.kind == RuleEntry::Kind::Card && entry.id == mOpenCard;
    const QString key =
        QString("%1 %2 %3").arg(static_cast<int>(entry.kind)).arg(numberOf(entry.id)).arg(numberOf(entry.viewer));
    if (entry.kind == RuleEntry::Kind::Examples || entry.kind == RuleEntry::Kind::Example) {
        return {key + QString(" %1 %2 %3").arg(mEdition).arg(entry.index).arg(mShowsExamples ? 1 : 0), 36,
                [this, entry] { return makeHeading(entry); }};
    }
    if (entry.kind != RuleEntry::Kind::Card) {
        return {key + QString(" %1 %2").arg(mEdition).arg(mFolded.count(entry.id)), 36,
                [this, entry] { return makeHeading(entry); }};
    }
    return {key + (isOpen ? " open" : ""), CardRow::lineHeight, [this, entry] { return makeCard(entry); },
            [](QWidget& card) { static_cast<CardFrame&>(card).refresh(); }, isOpen};
}

QWidget* RulesPane::makeCard(const RuleEntry& entry) {
    // The list is told of an edit after the project has changed, and may be asked for a widget in between.
    if (mWorkspace.project().findCard(entry.id) == nullptr || mWorkspace.project().findClass(entry.viewer) == nullptr) {
        return new QWidget;
    }
    CardFrame* card = nullptr;
    const auto openAndFocus = [this](Id opened, Id focused) {
        open(opened);
        if (CardFrame* shown = reveal(focused)) {
            shown->setFocus();
        }
    };
    if (entry.id == mOpenCard) {
        auto* opened = new CardWidget(mWorkspace, entry.id, entry.viewer);
        connect(opened, &CardWidget::closeWanted, this, [=] { openAndFocus(Id::None, entry.id); });
        card = opened;
    } else {
        card = new CardRow(mWorkspace, entry.id, entry.viewer);
        connect(card, &CardFrame::activated, this, [=] { openAndFocus(entry.id, entry.id); });
    }
    connect(card, &CardFrame::neighbourWanted, this, [this, card](int way) { focusNeighbour(card, way); });
    connect(card, &CardFrame::dragged, this, [this, entry](QPoint position) { showDropPlace(entry, position); });
    connect(card, &CardFrame::dropped, this, [this, entry](QPoint position) { drop(entry, position); });
    return card;
}

QWidget* RulesPane::makeHeading(const RuleEntry& entry) {
    const Project& project = mWorkspace.project();
    const CharacterClass* owner = project.findClass(entry.owner);
    if (owner == nullptr) {
        return new QWidget;
    }
    if (entry.kind == RuleEntry::Kind::Example) {
        return entry.index < owner->examples.size() ? new ExampleRow(mWorkspace, {entry.owner, entry.index})
                                                    : new QWidget;
    }
    if (entry.kind == RuleEntry::Kind::Examples) {
        auto* heading = new ExamplesHeading(mWorkspace, entry.owner, mShowsExamples);
        connect(heading, &ExamplesHeading::toggled, this, [this] {
            mShowsExamples = !mShowsExamples;
            refresh();
        });
        return heading;
    }
    if (entry.kind == RuleEntry::Kind::Acting) {
        return new ActingCard(mWorkspace, *owner);
    }
    if (entry.kind == RuleEntry::Kind::Class && entry.owner == entry.viewer) {
        return controls::paragraph(Sentences::every(project, entry.owner), "heading");
    }
    const bool isFolded = mFolded.contains(entry.id);
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(controls::iconTool(isFolded ? "chevron-right" : "chevron-down",
                                      isFolded ? tr("Show these rules") : tr("Fold these rules away"),
                                      [this, id = entry.id] {
                                          if (mFolded.erase(id) == 0) {
                                              mFolded.insert(id);
                                          }
                                          refresh();
                                      }));
    if (entry.kind == RuleEntry::Kind::Class) {
        row->addWidget(controls::paragraph(tr("From %1").arg(Sentences::title(project, entry.owner)), "heading"), 1);
    } else {
        const Group* group = owner->findGroup(entry.id);
        row->addWidget(new GroupHeader(mWorkspace, *owner, group != nullptr ? *group : Group{.scene = entry.id},
                                       entry.owner == entry.viewer),
                       1);
    }
    return heading;
}

void RulesPane::showHint() {
    const Project& project = mWorkspace.project();
    if (!mSearch->text().trimmed().isEmpty()) {
        mHint->setText(tr("No rule has those words."));
    } else if (project.classes.size() == 1) {
        mHint->setText(tr("Start with the New button in the Cast, to make your first character."));
    } else if (mShownClass == rootClassId) {
        mHint->setText(tr("Click a character, in the Cast or on the stage, to see its rules."));
    } else {
        mHint->setText(
            tr("No rules yet. Press Teach, and show what every %1 does.").arg(Sentences::noun(project, mShownClass)));
    }
    const bool introducesDirector = mShownClass == directorId && project.director.cards.empty() && !mEntries.empty();
    if (introducesDirector) {
        mHint->setText(tr("The Director’s rules belong to no character. Goals say when a scene is won or lost."));
    }
    mHint->setVisible(mReplacementCount == 0 && (mEntries.empty() || introducesDirector));
}

CardFrame* RulesPane::open(Id card) {
    mOpenCard = card;
    if (const CharacterClass* owner = mWorkspace.project().ownerOf(card)) {
        const Group* group = owner->findGroup(mWorkspace.project().findCard(card)->group);
        mFolded.erase(owner->id);
        mFolded.erase(group == nullptr ? Id::None : group->scene == Id::None ? group->id : group->scene);
    }
    refresh();
    return reveal(card);
}

CardFrame* RulesPane::reveal(Id card) {
    const auto found = std::ranges::find(mEntries, card, &RuleEntry::id);
    if (card == Id::None || found == mEntries.end() || mList->isHidden()) {
        return nullptr;
    }
    return qobject_cast<CardFrame*>(mList->reveal(static_cast<std::size_t>(found - mEntries.begin())));
}

void RulesPane::showCard(Id card) {
    const CharacterClass* owner = mWorkspace.project().ownerOf(card);
    if (owner == nullptr) {
        return;
    }
    if (std::ranges::count(rulesOf(mWorkspace.project(), mShownClass, {}), card, &RuleEntry::id) == 0) {
        mWorkspace.selectClass(owner->id);
    }
    mSearch->clear();
    // A widget shown in place of the cards may be awaiting deletion, and hides the cards until it is gone.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (CardFrame* shown = open(card)) {
        shown->glow(std::chrono::seconds(2));
    }
}

void RulesPane::focusNeighbour(const CardFrame* from, int way) {
    auto index = static_cast<std::ptrdiff_t>(mList->indexOf(from).value_or(0)) + way;
    for (; index >= 0 && index < std::ssize(mEntries); index += way) {
        if (const RuleEntry& entry = mEntries[static_cast<std::size_t>(index)]; entry.kind == RuleEntry::Kind::Card) {
            if (CardFrame* card = reveal(entry.id)) {
                card->setFocus(Qt::TabFocusReason);
            }
            return;
        }
    }
}

std::optional<RulesPane::DropPlace> RulesPane::dropPlaceAt(const RuleEntry& dragged, QPoint globalPosition) const {
    const QPoint position = mList->mapFromGlobal(globalPosition);
    const std::size_t index = mList->indexAt(position.y());
    const RuleEntry& entry = mEntries.at(index);
    const bool isInside = position.x() >= 0 && position.x() < mList->width();
    if (!isInside || entry.owner != dragged.owner ||
        (entry.kind != RuleEntry::Kind::Card && entry.kind != RuleEntry::Kind::Group)) {
        return std::nullopt;
    }
    // A card that is dropped on a heading joins that group.
    return DropPlace{index, entry.kind == RuleEntry::Kind::Group || position.y() > mList->rectOf(index).center().y()};
}

void RulesPane::showDropPlace(const RuleEntry& dragged, QPoint globalPosition) {
    mScroller->ensureVisible(0, mScroller->widget()->mapFromGlobal(globalPosition).y(), 0, 20);
    const std::optional<DropPlace> place = dropPlaceAt(dragged, globalPosition);
    mDropLine->setVisible(place.has_value());
    if (place) {
        const QRect beside = mList->rectOf(place->index);
        mDropLine->setGeometry(0, place->isAfter ? beside.bottom() + 1 : std::max(0, beside.top() - 4), beside.width(),
                               4);
        mDropLine->raise();
    }
}

void RulesPane::drop(const RuleEntry& dragged, QPoint globalPosition) {
    mDropLine->hide();
    const std::optional<DropPlace> place = dropPlaceAt(dragged, globalPosition);
    if (!place) {
        return;
    }
    const RuleEntry target = mEntries.at(place->index);
    mWorkspace.document().edit(tr("Move Rule"), [&](Project& project) {
        if (target.kind == RuleEntry::Kind::Card) {
            edits::moveCardBeside(project, dragged.id, target.id, place->isAfter);
            return;
        }
        const Id group = project.findScene(target.id) != nullptr ? edits::goalsOf(project, target.id) : target.id;
        edits::joinGroup(project, dragged.id, group);
        edits::moveCardBeside(project, dragged.id, project.classAt(target.owner).cardsIn(group).front()->id, false);
    });
}

void RulesPane::light(const Activity& activity) {
    std::set<Id> fired = activity.firedByWatched;
    for (auto rule = activity.fired.begin(); activity.watched == 0 && rule != activity.fired.end(); ++rule) {
        fired.insert(rule->first);
    }
    for (CardFrame* card : mList->findChildren<CardFrame*>(Qt::FindDirectChildrenOnly)) {
        card->light(fired);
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
}

} // namespace mimica
