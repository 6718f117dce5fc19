#include "editor/film/timeline/timeline_state.h"

#include "asmobj/support/limits.h"
#include "asmobj/timeline/soundness.h"
#include "asmobj/timeline/track_edits.h"
#include "editor/core/text/problems.h"

#include <algorithm>

namespace mimica {

using namespace timeline;

TimelineState::TimelineState(Workspace& workspace, QObject* parent)
    : QObject(parent), mWorkspace(workspace), mProject(workspace.document().project()) {
    connect(&workspace, &Workspace::opened, this, [this] {
        mPicked.clear();
        mPlayhead = 0;
    });
    connect(&workspace, &Workspace::changed, this, &TimelineState::follow);
}

void TimelineState::follow() {
    const ProjectPtr earlier = std::exchange(mProject, mWorkspace.document().project());
    std::erase_if(mPicked, [this](Part part) { return !timeline::find(timeline(), part); });
    Q_EMIT changed();
}

std::vector<Part> TimelineState::operands() const {
    std::vector<Part> tracks;
    for (const Part part : mPicked) {
        if (const Part track = timeline::find(timeline(), part).track->id; std::ranges::count(tracks, track) == 0) {
            tracks.push_back(track);
        }
    }
    for (const Track& track : timeline().tracks) {
        if (mPicked.empty() && track.isShown) {
            tracks.push_back(track.id);
        }
    }
    return tracks;
}

void TimelineState::pick(std::vector<Part> parts) {
    if (parts != mPicked) {
        mPicked = std::move(parts);
        Q_EMIT pickChanged();
    }
}

void TimelineState::seek(double time) {
    mPlayhead = std::clamp<double>(time, 0, limits::durationSteps);
    Q_EMIT playheadMoved();
}

bool TimelineState::edit(const QString& description, const Change& change) {
    const Result<void> result = mWorkspace.document().tryEdit(description, [&](Project& edited) {
        change(edited.timeline.edit());
        tidy(edited.timeline.edit());
    });
    Q_EMIT problemChanged(result ? QString() : describe(result.error()));
    if (!result) {
        Q_EMIT changed();
    }
    return result.has_value();
}

void TimelineState::make(const QString& description, const std::function<Part(Timeline&)>& change) {
    Part made = Part::None;
    if (edit(description, [&](Timeline& edited) { made = change(edited); })) {
        pick({made});
    }
}

void TimelineState::place(Part part, const Span& span) {
    const Address address = timeline::find(timeline(), part);
    const std::optional<Anchor> anchor = address.visit([](const auto& one) { return one.anchor; });
    const Span was = address.span();
    if (anchor && span != was && (span.start != was.start || anchor->relation == Relation::Equals)) {
        Q_EMIT problemChanged(tr("It is tied to another part. Move that one, or choose “is free” to untie it."));
        Q_EMIT changed();
    } else {
        edit(tr("Change Timing"), [&](Timeline& edited) { timeline::place(edited, part, span); });
    }
}

void TimelineState::erasePicked() {
    edit(tr("Delete"),
         [this](Timeline& edited) { std::ranges::for_each(mPicked, [&](Part part) { erase(edited, part); }); });
}

} // namespace mimica
