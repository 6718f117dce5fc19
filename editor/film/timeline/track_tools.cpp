#include "editor/film/timeline/track_tools.h"

#include "asmobj/timeline/algebra.h"
#include "asmobj/timeline/track_edits.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/popup.h"
#include "editor/core/widgets/theme.h"
#include "editor/film/timeline/time_field.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace mimica {

using namespace timeline;

namespace {

constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

} // namespace

TrackTools::TrackTools(TimelineState& timelineState) : mTimelineState(timelineState) {
    setAccessibleName(tr("Operations on tracks"));
    setObjectName("stageTools");
    setIconSize({22, 22});
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    addBinaries();
    addSeparator();
    addTimings();
    addOthers();
}

QAction* TrackTools::add(const QString& icon, const QString& text, const QString& tip,
                         std::pair<std::size_t, std::size_t> operands) {
    QAction* action = addAction(theme::icon(icon), text);
    action->setToolTip(tip);
    const auto offer = [this, action, operands] {
        const std::size_t count =
            operands.first > 1 && mTimelineState.picked().empty() ? 0 : mTimelineState.operands().size();
        action->setEnabled(count >= operands.first && count <= operands.second);
    };
    connect(&mTimelineState, &TimelineState::changed, action, offer);
    connect(&mTimelineState, &TimelineState::pickChanged, action, offer);
    offer();
    return action;
}

void TrackTools::addJoin(const QString& icon, const QString& text, const QString& tip,
                         Track (*join)(const Track&, const Track&)) {
    connect(add(icon, text, tip, {2, many}), &QAction::triggered, this, [this, text, join] {
        mTimelineState.make(text, [&](Timeline& edited) {
            const std::vector<Part> tracks = mTimelineState.operands();
            combine(edited, tracks, join);
            return tracks.front();
        });
    });
}

void TrackTools::addBinaries() {
    addJoin("union", tr("Union"), tr("Make the picked tracks one, each at its own time"), unite);
    addJoin("intersection", tr("Intersection"), tr("Keep the picked tracks only while all are going on"), intersect);
    const QAction* difference = add("difference", tr("Difference"),
                                    tr("Keep the track picked first only while the second is not going on"), {2, 2});
    connect(difference, &QAction::triggered, this, [this, difference] {
        const std::vector<Part> tracks = mTimelineState.operands();
        mTimelineState.edit(difference->text(),
                            [&](Timeline& edited) { subtractTrack(edited, tracks.front(), tracks.back()); });
    });
    addJoin("concatenation", tr("Concatenate"), tr("Join the tracks end to end, in the order in which you picked them"),
            concatenate);
}

void TrackTools::addTimings() {
    QAction* scaling = add("scale", tr("Scale"), tr("Make it slower or faster"), {1, many});
    connect(scaling, &QAction::triggered, this, [this, scaling] {
        ask(*scaling, {{tr("Times as long"), 2}}, [this, scaling](const Answers& factor) {
            transform(*scaling,
                      [&](const Track& track, const Span& whole) { return timeline::scale(track, factor[0], whole); });
        });
    });
    QAction* repeating = add("repeat", tr("Repeat"), tr("Play it several times in a row"), {1, many});
    connect(repeating, &QAction::triggered, this, [this, repeating] {
        ask(*repeating, {{tr("Times in all"), 2}}, [this, repeating](const Answers& times) {
            if (const auto whole = static_cast<int>(times[0].value()); times[0] != whole) {
                mTimelineState.complain(tr("It can only be repeated a whole number of times."));
            } else {
                transform(*repeating, [&](const Track& track, const Span& span) { return repeat(track, whole, span); });
            }
        });
    });
    QAction* cutting = add("subset", tr("Subset"), tr("Keep only the moment that matters"), {1, many});
    connect(cutting, &QAction::triggered, this, [this, cutting] {
        const Time end = timeline::find(mTimelineState.timeline(), mTimelineState.operands().front()).span().end;
        ask(*cutting, {{tr("From step"), mTimelineState.now()}, {tr("To step"), end}},
            [this, cutting](const Answers& ends) {
                transform(*cutting, [&](const Track& track, const Span& /*whole*/) {
                    std::optional<Track> piece = subset(track, {ends[0], ends[1]});
                    if (piece && spanOf(*piece) != spanOf(track)) {
                        piece->anchor.reset();
                    }
                    return piece;
                });
            });
    });
    QAction* moving = add("shift", tr("Move"), tr("Make it earlier or later"), {1, many});
    connect(moving, &QAction::triggered, this, [this, moving] {
        ask(*moving, {{tr("Steps later"), 10}}, [this, moving](const Answers& offset) { move(*moving, offset[0]); });
    });
}

void TrackTools::addOthers() {
    const QAction* stepping = add("stepwise", tr("Stepwise"), tr("Show only the keyframes, or all again"), {1, many});
    connect(stepping, &QAction::triggered, this, [this, stepping] {
        transform(*stepping,
                  [on = !isStepwise()](const Track& track, const Span& /*whole*/) { return stepwise(track, on); });
    });
    const QAction* reversing = add("reverse", tr("Reverse"), tr("Make it go backwards"), {1, many});
    connect(reversing, &QAction::triggered, this, [this, reversing] { transform(*reversing, timeline::reverse); });
    connect(add("play", tr("Play Alone"), tr("Play only the picked tracks"), {1, many}), &QAction::triggered, this,
            &TrackTools::playWanted);
    addSeparator();
    connect(add("copy", tr("Copy"), tr("Make a hidden copy of the picked track"), {1, 1}), &QAction::triggered, this,
            [this] {
                mTimelineState.edit(tr("Copy"),
                                    [this](Timeline& edited) { copyTrack(edited, mTimelineState.operands().front()); });
            });
    QAction* deleting = addAction(theme::icon("delete"), tr("Delete"), &mTimelineState, &TimelineState::erasePicked);
    const auto offer = [this, deleting] { deleting->setEnabled(!mTimelineState.picked().empty()); };
    connect(&mTimelineState, &TimelineState::changed, deleting, offer);
    connect(&mTimelineState, &TimelineState::pickChanged, deleting, offer);
    offer();
}

bool TrackTools::isStepwise() const {
    return timeline::find(mTimelineState.timeline(), mTimelineState.operands().front())
        .track->courses.front()
        .acts.front()
        .isStepwise;
}

void TrackTools::transform(const QAction& action, const Transform& change) {
    if (const std::vector<Part> tracks = mTimelineState.operands(); !tracks.empty()) {
        mTimelineState.edit(action.text(), [&](Timeline& edited) { timeline::transform(edited, tracks, change); });
    }
}

void TrackTools::move(const QAction& action, Time offset) {
    const std::vector<Part> tracks = mTimelineState.operands();
    const bool isHeld = std::ranges::any_of(tracks, [&](Part track) {
        const std::optional<Anchor>& anchor = timeline::find(mTimelineState.timeline(), track).track->anchor;
        return anchor &&
               std::ranges::count(tracks, timeline::find(mTimelineState.timeline(), anchor->reference).track->id) == 0;
    });
    if (isHeld) {
        mTimelineState.complain(
            TimelineState::tr("It is tied to another part. Move that one, or choose “is free” to untie it."));
    } else {
        transform(action,
                  [offset](const Track& track, const Span& /*whole*/) { return timeline::move(track, offset); });
    }
}

void TrackTools::ask(QAction& action, const std::vector<Question>& questions,
                     const std::function<void(const Answers&)>& then) {
    auto* popup = new Popup(this);
    auto* form = new QFormLayout(popup);
    std::vector<TimeField*> fields;
    for (const auto& [title, initial] : questions) {
        form->addRow(title, fields.emplace_back(new TimeField(title, initial)));
    }
    const auto finish = [this, popup, fields, then] {
        Answers answers;
        for (const TimeField* field : fields) {
            const std::optional<Time> time = field->time();
            if (!time) {
                mTimelineState.complain(field->complaint());
                return;
            }
            answers.push_back(*time);
        }
        popup->close();
        then(answers);
    };
    for (const TimeField* field : fields) {
        connect(field, &QLineEdit::returnPressed, popup, finish);
    }
    form->addRow(controls::button({}, tr("OK"), "violet", finish));
    const QWidget* button = widgetForAction(&action);
    popup->showAt(button->mapToGlobal(button->rect().bottomLeft()));
    fields.front()->setFocus(Qt::TabFocusReason);
}

} // namespace mimica
