#include "asmobj/timeline/track_edits.h"

#include "asmobj/support/diagnostic.h"
#include "asmobj/timeline/algebra.h"

#include <algorithm>

namespace mimica::timeline {
namespace {

std::vector<Track>::iterator placeOf(Timeline& timeline, Part track) {
    return timeline.tracks.begin() + (partAt(timeline, track).track - timeline.tracks.data());
}

/// Whether two addresses are of the same part, or one part contains the other.
bool areNested(const Address& one, const Address& other) {
    const auto agree = [](const auto* mine, const auto* its) {
        return mine == nullptr || its == nullptr || mine == its;
    };
    return one.track == other.track && agree(one.course, other.course) && agree(one.act, other.act);
}

} // namespace

void combine(Timeline& timeline, const std::vector<Part>& tracks, Track (*join)(const Track&, const Track&)) {
    Track joined = *placeOf(timeline, tracks.at(0));
    const Span span = spanOf(joined);
    for (std::size_t index = 1; index < tracks.size(); ++index) {
        const auto other = placeOf(timeline, tracks[index]);
        joined = join(joined, *other);
        joined.isShown = joined.isShown || other->isShown;
        timeline.tracks.erase(other);
    }
    // If the span has changed, the old anchor would move the result away from the time at which it was made.
    if (spanOf(joined) != span) {
        joined.anchor.reset();
    }
    *placeOf(timeline, tracks.front()) = std::move(joined);
}

void subtractTrack(Timeline& timeline, Part track, Part other) {
    const auto place = placeOf(timeline, track);
    std::vector<Track> pieces = subtract(*place, *placeOf(timeline, other));
    if (pieces.empty()) {
        fail(Problem::NothingHappensThen);
    }
    for (Track& piece : pieces) {
        piece.anchor = spanOf(piece) == spanOf(*place) ? piece.anchor : std::nullopt;
    }
    timeline.tracks.insert(timeline.tracks.erase(place), pieces.begin(), pieces.end());
}

void transform(Timeline& timeline, const std::vector<Part>& tracks,
               const std::function<std::optional<Track>(const Track&, const Span& whole)>& change) {
    Timeline chosen;
    std::ranges::transform(tracks, std::back_inserter(chosen.tracks),
                           [&](Part track) { return *placeOf(timeline, track); });
    const Span whole = spanOf(chosen.tracks);
    bool isAnyLeft = false;
    for (const Track& track : chosen.tracks) {
        if (std::optional<Track> changed = change(track, whole)) {
            if (track.anchor && !find(chosen, track.anchor->reference)) {
                changed->anchor = track.anchor;
            }
            *placeOf(timeline, track.id) = std::move(*changed);
            isAnyLeft = true;
        } else {
            timeline.tracks.erase(placeOf(timeline, track.id));
        }
    }
    if (!isAnyLeft) {
        fail(Problem::NothingHappensThen);
    }
}

void copyTrack(Timeline& timeline, Part track) {
    const auto place = placeOf(timeline, track);
    Track copy = *place;
    copy.isShown = false;
    copy.anchor.reset();
    timeline.tracks.insert(place + 1, std::move(copy));
}

void place(Timeline& timeline, Part part, const Span& span) {
    if (span.end <= span.start) {
        fail(Problem::NoDuration);
    }
    partAt(timeline, part).visit([&](auto& one) { refit(one, spanOf(one), span); });
}

void erase(Timeline& timeline, Part part) {
    const auto isIt = [part](const auto& one) { return one.id == part; };
    std::erase_if(timeline.tracks, isIt);
    for (Track& track : timeline.tracks) {
        std::erase_if(track.courses, isIt);
        std::ranges::for_each(track.courses, [&](Course& course) { std::erase_if(course.acts, isIt); });
    }
}

std::vector<Address> partsInRelation(const Timeline& timeline, Relation relation, Part part) {
    std::vector<Address> found;
    const Address own = find(timeline, part);
    const Span span = own.span();
    const auto compare = [&](const Address& other) {
        if (!areNested(own, other) && relationOf(other.span(), span) == relation) {
            found.push_back(other);
        }
    };
    for (const Track& track : timeline.tracks) {
        compare({&track});
        for (const Course& course : track.courses) {
            compare({&track, &course});
            std::ranges::for_each(course.acts, [&](const TimedAct& act) { compare({&track, &course, &act}); });
        }
    }
    return found;
}

} // namespace mimica::timeline
