#pragma once

#include "asmobj/timeline/act.h"

namespace mimica::timeline {

/// A course of actions: all that one character does in one track.
struct Course {
    Part id = Part::None;
    /// Courses of several tracks that have the same number are of the same character.
    std::uint32_t character = 0;
    std::string name;
    /// None for the scenery, which says which scene it is and what the world's values are.
    Id type = Id::None;
    /// For the aspects that no act changes.
    Posture rest;
    /// Never empty.
    std::vector<TimedAct> acts;
    /// Whether the character is on the stage between, before and after its acts too.
    bool stays = true;
    bool isRecorded = false;
    std::optional<Anchor> anchor;

    bool operator==(const Course&) const = default;

    /// An aspect is as its last act left it, or before its first, as that begins.
    [[nodiscard]] Posture at(double time) const;
    [[nodiscard]] bool isOnStage(double time) const;
};

/// An animation: the courses of one or more characters.
struct Track {
    Part id = Part::None;
    std::string name;
    /// Never empty, and one for each character.
    std::vector<Course> courses;
    bool isShown = true;
    std::optional<Anchor> anchor;

    bool operator==(const Track&) const = default;
};

/// Playing it plays the union of the tracks that are shown.
struct Timeline {
    std::vector<Track> tracks;
    /// The scene behind characters that have no scenery; none for the first.
    Id scene = Id::None;

    bool operator==(const Timeline&) const = default;
};

[[nodiscard]] inline Span spanOf(const TimedAct& act) {
    return act.span;
}
[[nodiscard]] Span spanOf(const Course& course);
[[nodiscard]] Span spanOf(const Track& track);
/// There must be at least one.
template <typename Member>
[[nodiscard]] Span spanOf(const std::vector<Member>& members) {
    Span span = spanOf(members.front());
    for (const Member& member : members) {
        span = span.hull(spanOf(member));
    }
    return span;
}

/// Moves and scales all that it holds as it takes to make `from` into `to`.
void refit(TimedAct& act, const Span& from, const Span& to);
void refit(Course& course, const Span& from, const Span& to);
void refit(Track& track, const Span& from, const Span& to);

/// One course for each character, with the acts that it has in any of these tracks.
[[nodiscard]] std::vector<Course> coursesOf(const std::vector<Track>& tracks);
[[nodiscard]] std::vector<Track> shownTracksOf(const Timeline& timeline);

/// Where a part is. What is below it is null.
template <typename TrackType, typename CourseType, typename ActType>
struct BasicAddress {
    TrackType* track = nullptr;
    CourseType* course = nullptr;
    ActType* act = nullptr;

    explicit operator bool() const { return track != nullptr; }

    /// Calls `use` with the part itself.
    template <typename Use>
    decltype(auto) visit(const Use& use) const {
        return act != nullptr ? use(*act) : course != nullptr ? use(*course) : use(*track);
    }
    [[nodiscard]] Span span() const {
        return visit([](const auto& part) { return spanOf(part); });
    }
};
using Address = BasicAddress<const Track, const Course, const TimedAct>;
using Handle = BasicAddress<Track, Course, TimedAct>;

[[nodiscard]] Address find(const Timeline& timeline, Part part);
/// It throws Failure for an unknown part.
[[nodiscard]] Handle partAt(Timeline& timeline, Part part);

} // namespace mimica::timeline
