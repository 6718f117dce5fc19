#include "asmobj/timeline/keyframing.h"

#include "asmobj/support/limits.h"
#include "asmobj/timeline/soundness.h"

#include <algorithm>

namespace mimica::timeline {
namespace {

/// Among the acts that change any of `aspects` and end no later than `by`, returns the last to end, or null.
const TimedAct* lastActOn(const Course& course, AspectSet aspects, Time by) {
    const TimedAct* last = nullptr;
    for (const TimedAct& act : course.acts) {
        if ((act.pattern->type & aspects).any() && act.span.end <= by &&
            (last == nullptr || act.span.end > last->span.end)) {
            last = &act;
        }
    }
    return last;
}

/// Appends a still act, anchored to the end of `before` unless that is null.
TimedAct& append(Course& course, Part id, AspectSet aspects, const TimedAct* before, const Span& span) {
    TimedAct act = stillAct(course.at(span.start.value()), aspects, span);
    act.id = id;
    if (before != nullptr) {
        act.anchor = {Relation::MetBy, before->id};
    }
    return course.acts.emplace_back(std::move(act));
}

} // namespace

Part addCharacter(Timeline& timeline, Id type, const std::string& name, Point position, const Span& span) {
    const Part id = newPart(timeline);
    Course course{.character = newCharacter(timeline), .name = name, .type = type, .rest = {position}};
    append(course, id, only(Aspect::Position), nullptr, span);
    timeline.tracks.push_back({.name = name, .courses = {std::move(course)}});
    return id;
}

Part addAct(Timeline& timeline, Part course, AspectSet aspects, Time duration) {
    Course& own = *partAt(timeline, course).course;
    const TimedAct* last = lastActOn(own, aspects, spanOf(own).end);
    const Time start = last == nullptr ? spanOf(own).start : last->span.end;
    return append(own, newPart(timeline), aspects, last, {start, start + duration}).id;
}

std::size_t addKeyframe(TimedAct& act, Time time) {
    const Time share = act.shareAt(std::clamp(time, act.span.start, act.span.end));
    Keyframe key{share, act.pattern->at(share.value())};
    // A curve can swing out of range between its keyframes.
    key.posture.size = std::clamp(key.posture.size, 0.0, limits::largestSizePercent);
    key.posture.opacity = std::clamp(key.posture.opacity, 0.0, 100.0);
    std::vector<Keyframe>& keys = act.pattern.edit().keys;
    auto place = std::ranges::lower_bound(keys, share, {}, &Keyframe::at);
    place = place->at == share ? place : keys.insert(place, std::move(key));
    return static_cast<std::size_t>(place - keys.begin());
}

void setAspects(const Course& course, TimedAct& act, AspectSet aspects) {
    const Posture given = course.at(act.span.start.value());
    NormalizedAct& pattern = act.pattern.edit();
    for (Keyframe& key : pattern.keys) {
        key.posture = Posture().take(given, aspects).take(key.posture, aspects & pattern.type);
    }
    pattern.type = aspects;
}

Part placeAt(Timeline& timeline, Part course, Time time, Point position) {
    const AspectSet moves = only(Aspect::Position);
    Course& own = *partAt(timeline, course).course;
    std::vector<TimedAct*> acts;
    for (TimedAct& act : own.acts) {
        if ((act.pattern->type & moves).any() && act.span.start <= time && time <= act.span.end) {
            acts.push_back(&act);
        }
    }
    if (acts.empty()) {
        const TimedAct* last = lastActOn(own, moves, time);
        // If the character has not moved before `time`, the new act starts at `time` and lasts up to its first move.
        Time end = last == nullptr ? std::max(spanOf(own).end, time + 1) : time;
        for (const TimedAct& act : own.acts) {
            end = last == nullptr && (act.pattern->type & moves).any() ? std::min(end, act.span.start) : end;
        }
        acts.push_back(&append(own, newPart(timeline), moves, last, {last == nullptr ? time : last->span.end, end}));
    }
    // Where one act ends and the next begins, both get the new position.
    for (TimedAct* act : acts) {
        const std::size_t index = addKeyframe(*act, time);
        std::vector<Keyframe>& keys = act->pattern.edit().keys;
        const Point was = keys[index].posture.position;
        keys[index].posture.position = position;
        // If the character does not move after this keyframe, it stays at its new place instead of sliding back.
        const auto later = keys.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        if (acts.size() == 1 && act->span.end == spanOf(own).end && act->from < act->to &&
            std::all_of(later, keys.end(), [was](const Keyframe& key) { return key.posture.position == was; })) {
            std::for_each(later, keys.end(), [position](Keyframe& key) { key.posture.position = position; });
        }
    }
    return acts.front()->id;
}

} // namespace mimica::timeline
