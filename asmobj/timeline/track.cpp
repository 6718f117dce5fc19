#include "asmobj/timeline/track.h"

#include "asmobj/support/diagnostic.h"

#include <algorithm>

namespace mimica::timeline {
namespace {

template <typename Found, typename Whole>
Found search(Whole& timeline, Part part) {
    for (auto& track : timeline.tracks) {
        if (track.id == part) {
            return {&track};
        }
        for (auto& course : track.courses) {
            if (course.id == part) {
                return {&track, &course};
            }
            if (const auto act = std::ranges::find(course.acts, part, &TimedAct::id); act != course.acts.end()) {
                return {&track, &course, &*act};
            }
        }
    }
    return {};
}

} // namespace

Posture Course::at(double time) const {
    std::array<const TimedAct*, aspectCount> decidingActs{};
    for (const TimedAct& act : acts) {
        const bool hasBegun = act.span.start.value() <= time;
        for (std::size_t aspect = 0; aspect < aspectCount; ++aspect) {
            const TimedAct*& decidingAct = decidingActs.at(aspect);
            if (act.pattern->type.test(aspect) &&
                (decidingAct == nullptr ||
                 (decidingAct->span.start.value() <= time ? hasBegun && act.span.start > decidingAct->span.start
                                                          : act.span.start < decidingAct->span.start))) {
                decidingAct = &act;
            }
        }
    }
    Posture posture = rest;
    for (std::size_t aspect = 0; aspect < aspectCount; ++aspect) {
        if (decidingActs.at(aspect) != nullptr) {
            posture.take(decidingActs.at(aspect)->at(time), only(static_cast<Aspect>(aspect)));
        }
    }
    return posture;
}

bool Course::isOnStage(double time) const {
    return stays || std::ranges::any_of(acts, [time](const TimedAct& act) {
               return act.span.start.value() <= time && time < act.span.end.value();
           });
}

Span spanOf(const Course& course) {
    return spanOf(course.acts);
}

Span spanOf(const Track& track) {
    return spanOf(track.courses);
}

void refit(TimedAct& act, const Span& from, const Span& to) {
    const Time factor = to.duration() / from.duration();
    act.span = {to.start + (act.span.start - from.start) * factor, to.start + (act.span.end - from.start) * factor};
}

void refit(Course& course, const Span& from, const Span& to) {
    std::ranges::for_each(course.acts, [&](TimedAct& act) { refit(act, from, to); });
}

void refit(Track& track, const Span& from, const Span& to) {
    std::ranges::for_each(track.courses, [&](Course& course) { refit(course, from, to); });
}

std::vector<Course> coursesOf(const std::vector<Track>& tracks) {
    std::vector<Course> courses;
    std::map<std::uint32_t, std::size_t> places;
    for (const Track& track : tracks) {
        for (const Course& course : track.courses) {
            if (const auto [place, isNew] = places.try_emplace(course.character, courses.size()); isNew) {
                courses.push_back(course);
            } else {
                std::ranges::copy(course.acts, std::back_inserter(courses[place->second].acts));
            }
        }
    }
    return courses;
}

std::vector<Track> shownTracksOf(const Timeline& timeline) {
    std::vector<Track> shown;
    std::ranges::copy_if(timeline.tracks, std::back_inserter(shown), &Track::isShown);
    return shown;
}

Address find(const Timeline& timeline, Part part) {
    return search<Address>(timeline, part);
}

MutableAddress partAt(Timeline& timeline, Part part) {
    const auto handle = search<MutableAddress>(timeline, part);
    if (!handle) {
        fail(Problem::BrokenReference, {std::to_string(static_cast<std::uint32_t>(part))});
    }
    return handle;
}

} // namespace mimica::timeline
