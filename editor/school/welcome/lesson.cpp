#include "editor/school/welcome/lesson.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/school/welcome/pointer_ring.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace mimica {

namespace {

/// A widget that has been replaced may not have been deleted yet.
QWidget* newestChild(const QWidget& window, const char* name) {
    const QList<QWidget*> all = window.findChildren<QWidget*>(name);
    return all.isEmpty() ? nullptr : all.constLast();
}

} // namespace

Lesson::Lesson(Workspace& workspace, QWidget& window)
    : mWorkspace(workspace), mWindow(window), mCount(controls::label({}, "hint")),
      mText(controls::paragraph({}, "instruction")),
      mMore(controls::button("flag", tr("What next?"), "", [this] { Q_EMIT moreWanted(); })),
      mRing(new PointerRing(&window)) {
    setObjectName("lesson");
    // A bar that grew by a line would shift the stage in the middle of a drag.
    setFixedHeight(2 * fontMetrics().height() + 24);
    auto* sign = new QLabel;
    sign->setPixmap(theme::icon("lesson").pixmap(36));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 0, 10, 0);
    row->setSpacing(12);
    row->addWidget(sign);
    row->addWidget(mCount);
    row->addWidget(mText, 1);
    row->addWidget(mMore);
    row->addWidget(controls::iconTool("close", tr("Leave the lesson"), [this] { Q_EMIT finished(); }));

    connect(&workspace, &Workspace::changed, this, &Lesson::refresh);
    connect(&workspace.run(), &Run::stepped, this, [this](const mimica::Activity& activity) {
        mHasPlayed = mHasPlayed || activity.hasProposals;
        refresh();
    });
    refresh();
}

Lesson::~Lesson() {
    delete mRing;
}

void Lesson::setActivity(Activity activity) {
    mActivity = activity;
    mMore->setEnabled(activity == Activity::Building || activity == Activity::Asking);
    mHasAsked = mHasAsked || (mHasPlayed && activity == Activity::Asking);
    refresh();
}

Lesson::Task Lesson::task() const {
    const std::vector<CharacterClass>& classes = mWorkspace.project().classes;
    if (mActivity == Activity::Correcting || mActivity == Activity::Corrected) {
        return mActivity == Activity::Correcting ? Task::ShowBetter : Task::Accept;
    }
    if (mHasAsked) {
        const auto isCorrected = [](const CharacterClass& type) {
            return std::ranges::any_of(type.examples,
                                       [](const Example& one) { return one.kind != Example::Kind::Demonstration; });
        };
        return std::ranges::any_of(classes, isCorrected) ? Task::End : Task::Correct;
    }
    if (mActivity == Activity::Teaching || mActivity == Activity::Taught) {
        return mActivity == Activity::Teaching ? Task::Show : Task::Keep;
    }
    if (classes.size() == 1) {
        return Task::Make;
    }
    if (mWorkspace.scene().placements->empty()) {
        return Task::Place;
    }
    if (std::ranges::all_of(classes, [](const CharacterClass& type) { return type.cards.empty(); })) {
        return Task::Teach;
    }
    return mHasPlayed ? Task::Ask : Task::Play;
}

void Lesson::refresh() {
    const Task now = task();
    if (std::exchange(mShown, now) == now) {
        return;
    }
    const std::array<std::pair<const char*, QString>, 11> tasks{{
        {"newCharacter", tr("Make a character: press New, pick a picture, and press Make it.")},
        {"cast", tr("Drag your character from the Cast, on the left, onto the stage.")},
        {"teach", tr("It does not know what to do yet. Press Teach, to show it.")},
        {nullptr, tr("Drag your character one cell forward, the way its arrow points.")},
        {"done", tr("The card on the right shows before and after. That is a rule! Press Done to keep it.")},
        {"play", tr("Press Play, and watch it follow your rule again and again.")},
        {"why", tr("You made that happen! Now press Why? to ask your character what it has just done.")},
        {"correct",
         tr("Why? tells you what each rule did. When your character is stuck at the edge, press “No, like this”.")},
        {nullptr, tr("Show what it should have done: drag the round arrow in front of it, so that it turns away from "
                     "the edge.")},
        {"useThis", tr("Mimica has worked out a better rule. Press “Use this” to keep it.")},
        {nullptr, tr("Press Play, and it turns at every edge. You have finished the lesson. Well done!")},
    }};
    const auto index = static_cast<std::size_t>(now);
    const auto& [target, text] = tasks.at(index);
    mCount->setText(tr("%1 of %2").arg(index + 1).arg(tasks.size()));
    mText->setText(text);
    mMore->setVisible(now == Task::End);
    mRing->pointAt(target == nullptr ? nullptr : newestChild(mWindow, target));
    QAccessibleEvent alert(mText, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace mimica
