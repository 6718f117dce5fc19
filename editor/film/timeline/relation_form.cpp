#include "editor/film/timeline/relation_form.h"

#include "asmobj/timeline/anchors.h"
#include "asmobj/timeline/track_edits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/text/timeline_words.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>

#include <set>

namespace mimica {

using namespace timeline;

namespace {

/// Lists are cut off here, since nobody could look through a longer one.
constexpr std::size_t mostListed = 500;

void addRelation(QComboBox& list, Relation relation) {
    list.addItem(TimelineWords::relation(relation) + " (" + TimelineWords::meaning(relation) + ")",
                 static_cast<int>(relation));
}

QVariant dataOf(const Address& part) {
    return static_cast<uint>(part.visit([](const auto& one) { return one.id; }));
}

} // namespace

RelationForm::RelationForm(TimelineState& timelineState)
    : mTimelineState(timelineState), mTie(narrowList(tr("Relation that ties it"))),
      mReference(narrowList(tr("Tied to"))), mAsked(narrowList(tr("Relation to look for"))), mMatches(new QListWidget) {
    mTie->addItem(tr("is free"), -1);
    for (std::size_t index = 0; index < relationNames.all.size(); ++index) {
        const auto relation = static_cast<Relation>(index);
        addRelation(*mAsked, relation);
        if (placedBy(relation, {0, 1}, 1)) {
            addRelation(*mTie, relation);
        }
    }
    for (const QComboBox* list : {mTie, mAsked}) {
        list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 40);
    }
    mAsked->setCurrentIndex(static_cast<int>(Relation::Meets));
    mMatches->setAccessibleName(tr("Parts in that relation"));
    mMatches->setFixedHeight(96);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(controls::label(tr("This one always…"), "phrase"));
    column->addWidget(mTie);
    column->addWidget(mReference);
    column->addSpacing(8);
    column->addWidget(controls::label(tr("Find those of which each…"), "phrase"));
    column->addWidget(mAsked);
    column->addWidget(mMatches);
    connect(mTie, &QComboBox::activated, this, &RelationForm::tie);
    connect(mReference, &QComboBox::activated, this, [this] {
        if (mTie->currentIndex() == 0) {
            mTie->setCurrentIndex(mTie->findData(static_cast<int>(Relation::MetBy)));
        }
        tie();
    });
    connect(mAsked, &QComboBox::activated, this, &RelationForm::showMatches);
    connect(mMatches, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (index.isValid() && index.data(Qt::UserRole).isValid()) {
            mTimelineState.pick({Part{index.data(Qt::UserRole).toUInt()}});
        }
    });
}

void RelationForm::tie() {
    const Anchor anchor{static_cast<Relation>(std::max(0, mTie->currentData().toInt())),
                        Part{mReference->currentData().toUInt()}};
    const bool frees = mTie->currentIndex() == 0;
    mTimelineState.edit(frees ? tr("Untie") : tr("Tie"), [&](Timeline& edited) {
        if (frees) {
            partAt(edited, mTimelineState.current()).visit([](auto& part) { part.anchor.reset(); });
        } else {
            timeline::tie(edited, mTimelineState.current(), anchor);
        }
    });
}

void RelationForm::refresh() {
    const Timeline& all = mTimelineState.timeline();
    const std::optional<Anchor> anchor =
        timeline::find(all, mTimelineState.current()).visit([](const auto& part) { return part.anchor; });
    // The part that was picked before this one is the likeliest to tie it to.
    const Part likely = anchor ? anchor->reference : mTimelineState.picked().front();
    const std::vector<Part> possible = referencesFor(all, mTimelineState.current());
    const std::set<Part> listed(possible.begin(),
                                possible.begin() + static_cast<std::ptrdiff_t>(std::min(possible.size(), mostListed)));
    mReference->clear();
    for (const Part part : possible) {
        if (listed.contains(part) || part == likely) {
            const Address address = timeline::find(all, part);
            const int depth = (address.course == nullptr ? 0 : 1) + (address.act == nullptr ? 0 : 1);
            const int own = timeline::find(all, mTimelineState.current()).act == nullptr ? depth : 0;
            mReference->addItem(QString(2 * qsizetype{own}, ' ') + TimelineWords::fullName(address), dataOf(address));
        }
    }
    mReference->setCurrentIndex(std::max(0, mReference->findData(static_cast<uint>(likely))));
    mTie->setCurrentIndex(anchor ? mTie->findData(static_cast<int>(anchor->relation)) : 0);
    mTie->setEnabled(!possible.empty());
    mReference->setEnabled(!possible.empty());
    showMatches();
}

void RelationForm::showMatches() {
    mMatches->clear();
    const std::vector<Address> matches = partsInRelation(
        mTimelineState.timeline(), static_cast<Relation>(mAsked->currentIndex()), mTimelineState.current());
    for (const Address& part : std::span(matches).first(std::min(matches.size(), mostListed))) {
        (new QListWidgetItem(TimelineWords::fullName(part), mMatches))->setData(Qt::UserRole, dataOf(part));
    }
    if (matches.empty() || matches.size() > mostListed) {
        const QString rest =
            matches.empty() ? tr("There is none.") : tr("And %1 more.").arg(matches.size() - mostListed);
        (new QListWidgetItem(rest, mMatches))->setFlags(Qt::NoItemFlags);
    }
}

} // namespace mimica
