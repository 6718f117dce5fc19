#include "asmobj/timeline/soundness.h"

#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "asmobj/timeline/anchors.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace mimica::timeline {
namespace {

template <typename Whole, typename Use>
void forEachPartOf(Whole& track, const Use& use) {
    use(track);
    for (auto& course : track.courses) {
        use(course);
        std::ranges::for_each(course.acts, use);
    }
}

void requireSound(const Posture& posture) {
    requireWithin("x", posture.position.x, -limits::distance, limits::distance, {});
    requireWithin("y", posture.position.y, -limits::distance, limits::distance, {});
    requireWithin("size", posture.size, 0, limits::largestSizePercent, {});
    requireWithin("opacity", posture.opacity, 0, 100, {});
    requireWithin("rotation", posture.rotation, -limits::wholeNumber, limits::wholeNumber, {});
    requireStorable(posture.speech, {}, Id::None);
    for (const auto& [id, value] : posture.values) {
        requireWithin("value", value, -limits::wholeNumber, limits::wholeNumber, {});
    }
}

void requireSound(const TimedAct& act) {
    if (act.span.end <= act.span.start) {
        fail(Problem::NoDuration);
    }
    if (act.span.start < 0 || act.span.end > limits::durationSteps) {
        fail(Problem::OffTheTimeline, {std::to_string(limits::durationSteps)});
    }
    if (act.from == act.to || std::min(act.from, act.to) < 0 || std::max(act.from, act.to) > 1) {
        fail(Problem::BadArgument, {"from, to", act.from.text() + ", " + act.to.text()});
    }
}

void requireSoundTrack(const Track& track) {
    std::set<std::uint32_t> characters;
    if (track.courses.empty()) {
        fail(Problem::IncompleteElement, {"Track", "Course"});
    }
    for (const Course& course : track.courses) {
        if (course.acts.empty()) {
            fail(Problem::IncompleteElement, {"Course", "Act"});
        }
        if (!characters.insert(course.character).second) {
            fail(Problem::DuplicateId, {std::to_string(course.character)});
        }
        requireSound(course.rest);
        std::ranges::for_each(course.acts, [](const TimedAct& act) { requireSound(act); });
    }
}

/// Checks ids, names, patterns and limits, none of which needs the anchors to be settled.
void requireWithinLimits(const Timeline& timeline) {
    std::unordered_set<Part> ids;
    std::unordered_set<const NormalizedAct*> patterns;
    std::size_t anchors = 0;
    std::size_t keys = 0;
    for (const Track& track : timeline.tracks) {
        forEachPartOf(track, [&]<typename Member>(const Member& part) {
            if (part.id == Part::None || !ids.insert(part.id).second) {
                fail(Problem::DuplicateId, {std::to_string(static_cast<std::uint32_t>(part.id))});
            }
            if (!part.name.empty()) {
                requireGoodName(part.name, {}, Id::None);
            }
            anchors += part.anchor ? 1 : 0;
            if constexpr (std::is_same_v<Member, TimedAct>) {
                if (patterns.insert(&*part.pattern).second) {
                    mimica::timeline::requireSound(*part.pattern);
                    keys += part.pattern->keys.size();
                }
            }
        });
    }
    if (ids.size() > limits::timelineParts || keys > limits::keyframes || anchors > limits::anchors) {
        refuseSize();
    }
}

/// Gives a new id to each part whose id is missing or repeated; the first part with an id keeps it. Anchors inside a
/// track follow the new ids.
void renumber(Timeline& timeline) {
    auto next = static_cast<std::uint32_t>(newPart(timeline));
    std::unordered_set<Part> taken{Part::None};
    for (Track& track : timeline.tracks) {
        std::map<Part, Part> renamed;
        std::unordered_set<Part> own;
        forEachPartOf(track, [&](auto& part) {
            const Part old = part.id;
            part.id = taken.insert(old).second ? old : Part{next++};
            if (own.insert(old).second && part.id != old) {
                renamed[old] = part.id;
            }
        });
        forEachPartOf(track, [&]<typename Member>(Member& part) {
            if (!std::is_same_v<Member, Track> && part.anchor && renamed.contains(part.anchor->reference)) {
                part.anchor->reference = renamed[part.anchor->reference];
            }
        });
    }
}

} // namespace

void refuseSize() {
    fail(Problem::TimelineTooLarge,
         {std::to_string(limits::timelineParts), std::to_string(limits::keyframes), std::to_string(limits::anchors)});
}

void requireNoCompetition(const Course& course) {
    std::vector<const TimedAct*> acts;
    std::ranges::transform(course.acts, std::back_inserter(acts), [](const TimedAct& act) { return &act; });
    std::ranges::sort(acts, {}, [](const TimedAct* act) { return act->span.start; });
    std::array<const TimedAct*, aspectCount> latest{};
    for (const TimedAct* act : acts) {
        for (std::size_t aspect = 0; aspect < aspectCount; ++aspect) {
            const TimedAct* rival = act->pattern->type.test(aspect) ? std::exchange(latest.at(aspect), act) : nullptr;
            if (const std::optional<Span> both = rival == nullptr ? std::nullopt : rival->span.overlap(act->span)) {
                fail(Problem::ActsCompete,
                     {course.name, both->start.text(), both->end.text(), std::string(aspectNames.all.at(aspect))});
            }
        }
    }
}

void requireSound(const NormalizedAct& pattern) {
    const std::vector<Keyframe>& keys = pattern.keys;
    if (pattern.type.none()) {
        fail(Problem::ActChangesNothing);
    }
    if (keys.size() < 2 || keys.front().at != 0 || keys.back().at != 1 ||
        std::ranges::adjacent_find(keys, std::greater_equal(), &Keyframe::at) != keys.end()) {
        fail(Problem::KeyframesOutOfOrder);
    }
    std::ranges::for_each(keys, [](const Keyframe& key) { requireSound(key.posture); });
}

void requireSound(const Timeline& timeline) {
    requireWithinLimits(timeline);
    for (const Track& track : timeline.tracks) {
        requireSoundTrack(track);
        if (!track.isShown) {
            std::ranges::for_each(track.courses, requireNoCompetition);
        }
    }
    std::ranges::for_each(coursesOf(shownTracksOf(timeline)), requireNoCompetition);
}

void tidy(Timeline& timeline) {
    for (Track& track : timeline.tracks) {
        std::erase_if(track.courses, [](const Course& course) { return course.acts.empty(); });
    }
    std::erase_if(timeline.tracks, [](const Track& track) { return track.courses.empty(); });
    renumber(timeline);
    dropLooseAnchors(timeline);
    settleChecked(timeline);
}

void settleChecked(Timeline& timeline) {
    requireWithinLimits(timeline);
    for (const Track& track : timeline.tracks) {
        for (const Course& course : track.courses) {
            if (std::ranges::any_of(course.acts, [](const TimedAct& act) { return act.span.end <= act.span.start; })) {
                fail(Problem::NoDuration);
            }
        }
    }
    settle(timeline);
    requireSound(timeline);
}

std::uint32_t newCharacter(const Timeline& timeline) {
    std::uint32_t highest = 0;
    for (const Track& track : timeline.tracks) {
        std::ranges::for_each(track.courses, [&](const Course& one) { highest = std::max(highest, one.character); });
    }
    return highest + 1;
}

Part newPart(const Timeline& timeline) {
    Part highest = Part::None;
    for (const Track& track : timeline.tracks) {
        forEachPartOf(track, [&](const auto& part) { highest = std::max(highest, part.id); });
    }
    return Part{static_cast<std::uint32_t>(highest) + 1};
}

} // namespace mimica::timeline
