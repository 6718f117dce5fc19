#include "editor/film/timeline/part_form.h"

#include "asmobj/timeline/keyframing.h"
#include "editor/core/fields/choices.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/timeline_words.h"
#include "editor/core/widgets/controls.h"
#include "editor/film/timeline/keyframe_form.h"
#include "editor/film/timeline/relation_form.h"
#include "editor/film/timeline/time_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace mimica {

using namespace timeline;

namespace {

/// Whether an act of this course may change `aspect`. The scenery's course may change only the scene and values; a
/// character's may change anything but the scene.
bool suits(const Course& course, Aspect aspect) {
    return aspect == Aspect::Values || (aspect == Aspect::Scene) == (course.type == Id::None);
}

} // namespace

PartForm::PartForm(TimelineState& timelineState)
    : mTimelineState(timelineState), mTitle(controls::paragraph({}, "heading")),
      mComparison(controls::paragraph({}, "hint")), mFields(new QWidget), mName(new QLineEdit),
      mStart(new TimeField(tr("Starts at step"))), mLength(new TimeField(tr("Lasts"))),
      mStays(new QCheckBox(tr("On the stage between its acts too"))),
      mAddAct(controls::button("add", tr("Add an act…"), "", [this] { offerActs(); })),
      mLaw(narrowList(tr("How it changes"))), mKeyframes(new KeyframeForm(timelineState)),
      mRelations(new RelationForm(timelineState)) {
    mActFields = makeActFields();
    auto* fields = new QVBoxLayout(mFields);
    fields->setContentsMargins({});
    fields->setSpacing(10);
    fields->addLayout(makeTiming());
    fields->addWidget(mActFields);
    fields->addWidget(mStays);
    fields->addWidget(mAddAct);
    fields->addWidget(mRelations);
    auto* column = new QVBoxLayout(this);
    column->addWidget(mTitle);
    column->addWidget(mComparison);
    column->addWidget(mFields);
    column->addStretch();
    connect(mStays, &QCheckBox::clicked, this, [this](bool stays) {
        edit(tr("Change Character"), [stays](const MutableAddress& part) { part.course->stays = stays; });
    });
    connect(&timelineState, &TimelineState::changed, this, &PartForm::refresh);
    connect(&timelineState, &TimelineState::pickChanged, this, &PartForm::refresh);
    refresh();
}

QLayout* PartForm::makeTiming() {
    mName->setAccessibleName(tr("Name"));
    auto* grid = new QGridLayout;
    int row = 0;
    for (QWidget* field : std::array<QWidget*, 3>{mName, mStart, mLength}) {
        grid->addWidget(controls::label(field->accessibleName()), row, 0);
        grid->addWidget(field, row++, 1);
    }
    connect(mName, &QLineEdit::editingFinished, this, [this] {
        const std::string name = mName->text().simplified().toStdString();
        edit(tr("Rename"), [&](const MutableAddress& part) { part.visit([&](auto& one) { one.name = name; }); });
    });
    connect(mStart, &TimeField::edited, this,
            [this](Time start) { place([start](const Span& was) { return Span{start, start + was.duration()}; }); });
    connect(mLength, &TimeField::edited, this,
            [this](Time length) { place([length](const Span& was) { return Span{was.start, was.start + length}; }); });
    connect(mStart, &TimeField::refused, &mTimelineState, &TimelineState::problemChanged);
    connect(mLength, &TimeField::refused, &mTimelineState, &TimelineState::problemChanged);
    return grid;
}

QWidget* PartForm::makeActFields() {
    constexpr int columns = 3;
    auto* fields = new QWidget;
    auto* aspects = new QGridLayout;
    for (std::size_t index = 0; index < aspectCount; ++index) {
        auto* box = new QCheckBox(TimelineWords::aspect(static_cast<Aspect>(index)));
        aspects->addWidget(box, static_cast<int>(index) / columns, static_cast<int>(index) % columns);
        connect(box, &QCheckBox::clicked, this, &PartForm::setAspects);
        mAspects.at(index) = box;
    }
    for (std::size_t index = 0; index < lawNames.all.size(); ++index) {
        mLaw->addItem(TimelineWords::law(static_cast<NormalizedAct::Law>(index)));
    }
    connect(mLaw, &QComboBox::activated, this, [this](int index) {
        edit(tr("Change Act"), [index](const MutableAddress& part) {
            part.act->pattern.edit().law = static_cast<NormalizedAct::Law>(index);
            part.act->isStepwise = false;
        });
    });
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins({});
    column->addWidget(controls::label(tr("What it changes"), "phrase"));
    column->addLayout(aspects);
    column->addWidget(mLaw);
    column->addWidget(mKeyframes);
    return fields;
}

void PartForm::edit(const QString& description, const std::function<void(const MutableAddress&)>& change) {
    if (picked()) {
        mTimelineState.edit(description, [&](Timeline& edited) { change(partAt(edited, mTimelineState.current())); });
    }
}

void PartForm::place(const std::function<Span(const Span&)>& span) {
    if (!picked()) {
        return;
    }
    if (const Result<Span> wanted = attempt([&] { return span(picked().span()); })) {
        mTimelineState.place(mTimelineState.current(), *wanted);
    } else {
        mTimelineState.complain(describe(wanted.error()));
    }
}

void PartForm::setAspects() {
    AspectSet type;
    for (std::size_t index = 0; index < aspectCount; ++index) {
        type[index] = mAspects.at(index)->isChecked();
    }
    edit(tr("Change Act"), [type](const MutableAddress& part) { timeline::setAspects(*part.course, *part.act, type); });
}

void PartForm::offerActs() {
    QMenu* menu = controls::menu(this);
    for (std::size_t index = 0; index < aspectCount; ++index) {
        if (const auto aspect = static_cast<Aspect>(index); suits(*picked().course, aspect)) {
            menu->addAction(tr("One that changes: %1").arg(TimelineWords::aspect(aspect)), this,
                            [this, aspect, course = picked().course->id] {
                                mTimelineState.make(tr("Add Act"), [&](Timeline& edited) {
                                    return addAct(edited, course, only(aspect), 10);
                                });
                            });
        }
    }
    controls::popUpBelow(menu, mAddAct);
}

void PartForm::refresh() {
    const Address part = picked();
    mFields->setVisible(static_cast<bool>(part));
    mComparison->setVisible(!part || mTimelineState.picked().size() == 2);
    if (!part) {
        mTitle->setText(tr("Nothing is picked"));
        mComparison->setText(
            tr("The operations then work on all tracks that are shown. Click a track to pick it, and hold "
               "Ctrl to pick more. Unfold a track to see its characters and their acts."));
        return;
    }
    const QString kind = part.course == nullptr ? tr("Track") : tr("Course of actions");
    mTitle->setText(part.act == nullptr ? kind : tr("Act"));
    const Address first = timeline::find(mTimelineState.timeline(), mTimelineState.picked().front());
    const Relation relation = relationOf(first.span(), part.span());
    mComparison->setText(tr("“%1” %2 “%3”: it %4.")
                             .arg(TimelineWords::fullName(first), TimelineWords::relation(relation),
                                  TimelineWords::fullName(part), TimelineWords::meaning(relation)));
    mName->setText(QString::fromStdString(part.visit([](const auto& one) { return one.name; })));
    mName->setPlaceholderText(TimelineWords::name(part));
    mStart->setTime(part.span().start);
    mLength->setText(
        QString::fromStdString(attempt([&] { return part.span().duration().text(); }).value_or(std::string())));
    mStays->setVisible(part.course != nullptr && part.act == nullptr && part.course->type != Id::None);
    mStays->setChecked(part.course != nullptr && part.course->stays);
    mAddAct->setVisible(part.course != nullptr);
    mActFields->setVisible(part.act != nullptr);
    if (part.act != nullptr) {
        refreshAct(part);
    }
    mRelations->refresh();
}

void PartForm::refreshAct(const Address& part) {
    for (std::size_t index = 0; index < aspectCount; ++index) {
        mAspects.at(index)->setChecked(part.act->pattern->type.test(index));
        mAspects.at(index)->setVisible(suits(*part.course, static_cast<Aspect>(index)));
    }
    mLaw->setCurrentIndex(
        static_cast<int>(part.act->isStepwise ? NormalizedAct::Law::Stepwise : part.act->pattern->law));
    mKeyframes->refresh();
}

} // namespace mimica
