#include "editor/film/timeline/keyframe_form.h"

#include "asmobj/support/limits.h"
#include "asmobj/timeline/keyframing.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/directions.h"
#include "editor/core/text/timeline_words.h"
#include "editor/core/widgets/controls.h"
#include "editor/film/timeline/bar_painting.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace mimica {

using namespace timeline;

namespace {

double timeOf(const TimedAct& act, const Keyframe& key) {
    return std::lerp(act.span.start.value(), act.span.end.value(), fractionOf(act, key));
}

double numberIn(const Value& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole == nullptr ? std::get<double>(value) : static_cast<double>(*whole);
}

} // namespace

KeyframeForm::KeyframeForm(TimelineState& timelineState)
    : mTimelineState(timelineState), mGrid(new QGridLayout(this)), mKeys(narrowList(tr("Keyframe"))),
      mRemove(controls::iconTool("delete", tr("Remove this keyframe"), [this] { removeKeyframe(); })),
      mPicture(narrowList(tr("Picture"))), mSpeech(new QLineEdit), mVariable(narrowList(tr("Value"))),
      mValue(new NumberBox(tr("Number"), 0)), mScene(narrowList(tr("Scene"))) {
    mSpeech->setAccessibleName(tr("Words"));
    mSpeech->setMaxLength(200);
    mValue->setKeyboardTracking(false);
    auto* head = new QHBoxLayout;
    head->addWidget(mKeys, 1);
    head->addWidget(controls::iconTool("add", tr("Add a keyframe at the playhead"), [this] { addKeyframe(); }));
    head->addWidget(mRemove);
    mGrid->setContentsMargins({});
    mGrid->setColumnStretch(1, 1);
    mGrid->addWidget(controls::label(tr("Keyframe"), "phrase"), 0, 0);
    mGrid->addLayout(head, 0, 1);
    const double far = limits::distance;
    addRow(Aspect::Position, {numberField("x", -far, far, [](Posture& key) -> double& { return key.position.x; }),
                              numberField("y", -far, far, [](Posture& key) -> double& { return key.position.y; })});
    addRow(Aspect::Rotation, {numberField(tr("Degrees"), -far, far, &Posture::rotation)});
    addRow(Aspect::Size, {numberField(tr("Size in percent"), 0, limits::largestSizePercent, &Posture::size)});
    addRow(Aspect::Opacity, {numberField(tr("Opacity in percent"), 0, 100, &Posture::opacity)});
    addRow(Aspect::Picture, {mPicture});
    addRow(Aspect::Speech, {mSpeech});
    addRow(Aspect::Values, {mVariable, mValue});
    addRow(Aspect::Scene, {mScene});

    connect(mKeys, &QComboBox::activated, this, [this](int index) {
        const TimedAct& act = *picked().act;
        mTimelineState.seek(timeOf(act, act.pattern->keys.at(static_cast<std::size_t>(index))));
        showKeyframe();
    });
    connect(mPicture, &QComboBox::activated, this,
            [this] { edit([this](Posture& key) { key.picture = chosenId(*mPicture); }); });
    connect(mScene, &QComboBox::activated, this,
            [this] { edit([this](Posture& key) { key.scene = chosenId(*mScene); }); });
    connect(mSpeech, &QLineEdit::editingFinished, this,
            [this] { edit([this](Posture& key) { key.speech = mSpeech->text().simplified().toStdString(); }); });
    connect(mVariable, &QComboBox::activated, this, &KeyframeForm::showKeyframe);
    connect(mValue, &QDoubleSpinBox::valueChanged, this, &KeyframeForm::setValue);
}

void KeyframeForm::addRow(Aspect aspect, const std::vector<QWidget*>& fields) {
    const QString name = TimelineWords::aspect(aspect);
    QLabel* label = controls::label(name.left(1).toUpper() + name.mid(1));
    auto* line = new QHBoxLayout;
    for (QWidget* field : fields) {
        line->addWidget(field, 1);
        mRows.emplace_back(aspect, field);
    }
    line->addStretch();
    const int row = mGrid->rowCount();
    mGrid->addWidget(label, row, 0);
    mGrid->addLayout(line, row, 1);
    mRows.emplace_back(aspect, label);
}

NumberBox* KeyframeForm::numberField(const QString& name, double least, double most,
                                     const std::function<double&(Posture&)>& member) {
    auto* box = new NumberBox(name, std::max(least, 0.0), least, most);
    box->setToolTip(name);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, member](double value) { edit([&](Posture& key) { member(key) = value; }); });
    mFieldUpdaters.emplace_back([box, member](Posture& key) { box->setValue(member(key)); });
    return box;
}

void KeyframeForm::edit(const std::function<void(Posture&)>& change) {
    if (!mIsRefreshing && picked().act != nullptr) {
        mTimelineState.edit(tr("Change Keyframe"), [&](Timeline& edited) {
            std::vector<Keyframe>& keys = partAt(edited, mTimelineState.current()).act->pattern.edit().keys;
            change(keys.at(static_cast<std::size_t>(mKeys->currentIndex())).posture);
        });
    }
}

std::vector<Variable> KeyframeForm::variables() const {
    const Id type = picked().course->type;
    std::vector<Variable> all = type == Id::None ? mTimelineState.project().variables
                                                 : mTimelineState.project().subjects().attributesOf(type).value();
    std::erase_if(all, [](const Variable& one) { return one.id == Id::None || !isNumeric(typeOf(one.initial)); });
    return all;
}

void KeyframeForm::setValue(double value) {
    if (mIsRefreshing || picked().act == nullptr || mVariable->count() == 0) {
        return;
    }
    const Variable variable = variables().at(static_cast<std::size_t>(mVariable->currentIndex()));
    mTimelineState.edit(tr("Change Keyframe"), [&](Timeline& edited) {
        std::vector<Keyframe>& keys = partAt(edited, mTimelineState.current()).act->pattern.edit().keys;
        // A value is interpolated only between keyframes that both have it, so give it to them all.
        std::ranges::for_each(
            keys, [&](Keyframe& key) { key.posture.values.emplace(variable.id, numberIn(variable.initial)); });
        keys.at(static_cast<std::size_t>(mKeys->currentIndex())).posture.values[variable.id] = value;
    });
}

void KeyframeForm::addKeyframe() {
    if (const Span span = picked().span(); mTimelineState.now() < span.start || mTimelineState.now() > span.end) {
        mTimelineState.complain(tr("First move the playhead into this act."));
        return;
    }
    std::size_t index = 0;
    if (mTimelineState.edit(tr("Add Keyframe"), [&](Timeline& edited) {
            index = timeline::addKeyframe(*partAt(edited, mTimelineState.current()).act, mTimelineState.now());
        })) {
        mKeys->setCurrentIndex(static_cast<int>(index));
        showKeyframe();
    }
}

void KeyframeForm::removeKeyframe() {
    mTimelineState.edit(tr("Remove Keyframe"), [this](Timeline& edited) {
        std::vector<Keyframe>& keys = partAt(edited, mTimelineState.current()).act->pattern.edit().keys;
        keys.erase(keys.begin() + mKeys->currentIndex());
    });
}

void KeyframeForm::refresh() {
    const TimedAct& act = *picked().act;
    const std::vector<Keyframe>& keys = act.pattern->keys;
    QStringList times;
    for (const Keyframe& key : keys) {
        times << tr("At step %1").arg(Directions::number(timeOf(act, key)));
    }
    // If the act or its number of keyframes has changed, select the keyframe nearest to the playhead.
    const bool isSame = mKeys->property("act") == static_cast<uint>(act.id) && mKeys->count() == times.size();
    const auto nearest = std::ranges::min_element(
        keys, {}, [&](const Keyframe& key) { return std::abs(timeOf(act, key) - mTimelineState.playhead()); });
    const int index = isSame ? mKeys->currentIndex() : static_cast<int>(nearest - keys.begin());
    mKeys->setProperty("act", static_cast<uint>(act.id));
    mKeys->clear();
    mKeys->addItems(times);
    mKeys->setCurrentIndex(index);
    const Id variable = chosenId(*mVariable);
    mVariable->clear();
    listVariables(*mVariable, variables(), variable, [](const Variable& /*one*/) { return true; });
    for (const auto& [aspect, widget] : mRows) {
        widget->setVisible((act.pattern->type & only(aspect)).any());
    }
    showKeyframe();
}

void KeyframeForm::showKeyframe() {
    const QScopedValueRollback following(mIsRefreshing, true);
    const int index = mKeys->currentIndex();
    Posture posture = picked().act->pattern->keys.at(static_cast<std::size_t>(index)).posture;
    mRemove->setEnabled(index > 0 && index + 1 < mKeys->count());
    std::ranges::for_each(mFieldUpdaters, [&](const auto& show) { show(posture); });
    mPicture->clear();
    if (!mPicture->isHidden()) {
        listPictures(*mPicture, mTimelineState.project(), posture.picture);
    }
    mSpeech->setText(QString::fromStdString(posture.speech));
    mScene->clear();
    for (const Scene& scene : mTimelineState.project().scenes) {
        mScene->addItem(QString::fromStdString(scene.name), numberOf(scene.id));
    }
    mScene->setCurrentIndex(std::max(0, mScene->findData(numberOf(posture.scene))));
    mValue->setEnabled(mVariable->count() > 0);
    if (mVariable->count() > 0) {
        const Variable variable = variables().at(static_cast<std::size_t>(mVariable->currentIndex()));
        mValue->setValue(posture.values.emplace(variable.id, numberIn(variable.initial)).first->second);
    }
}

} // namespace mimica
