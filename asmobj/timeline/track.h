#pragma once

#include "asmobj/timeline/act.h"

namespace mimica::timeline {

/// A course of actions: all that one character does in one track.
struct Course {
    Part id = Part::None;
    /// The character's number. Courses in different tracks that have the same number belong to the same character.
    std::uint32_t character = 0;
    std::string name;
    /// The character's class. Id::None marks the scenery: a course that sets the scene and the world variables.
    Id type = Id::None;
    /// The values of the aspects that no act changes.
    Posture rest;
    /// Never empty.
    std::vector<TimedAct> acts;
    /// Whether the character is on the stage between, before and after its acts too.
    bool stays = true;
    /// Whether the course was recorded from a run.
    bool isRecorded = false;
    std::optional<Anchor> anchor;

    bool operator==(const Course&) const = default;

    /// The posture at a time. Between acts, an aspect stays as the last act left it. Before its first act, it is as
    /// that act begins.
    [[nodiscard]] Posture at(double time) const;
    [[nodiscard]] bool isOnStage(double time) const;
};

/// An animation: the courses of one or more characters.
struct Track {
    Part id = Part::None;
    std::string name;
    /// There is one course for each character, and always at least one.
    std::vector<Course> courses;
    bool isShown = true;
    std::optional<Anchor> anchor;

    bool operator==(const Track&) const = default;
};

/// All the tracks of a project. Playing the timeline plays the union of the tracks that are shown.
struct Timeline {
    std::vector<Track> tracks;
    /// The scene that is shown when no scenery course sets one. Id::None means the project's first scene.
    Id scene = Id::None;

    bool operator==(const Timeline&) const = default;
};

[[nodiscard]] inline Span spanOf(const TimedAct& act) {
    return act.span;
}
[[nodiscard]] Span spanOf(const Course& course);
[[nodiscard]] Span spanOf(const Track& track);
/// The joint span of several parts. `members` must not be empty.
template <typename Member>
[[nodiscard]] Span spanOf(const std::vector<Member>& members) {
    Span span = spanOf(members.front());
    for (const Member& member : members) {
        span = span.hull(spanOf(member));
    }
    return span;
}

/// Shifts and scales the times of all the part's acts, by the mapping that takes the span `from` to the span `to`.
void refit(TimedAct& act, const Span& from, const Span& to);
void refit(Course& course, const Span& from, const Span& to);
void refit(Track& track, const Span& from, const Span& to);

/// Merges the tracks' courses into one course for each character, which has that character's acts from all of them.
[[nodiscard]] std::vector<Course> coursesOf(const std::vector<Track>& tracks);
[[nodiscard]] std::vector<Track> shownTracksOf(const Timeline& timeline);

/// Pointers to a part and to the parts that contain it. Lower levels are null: the address of a course has no act.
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
using MutableAddress = BasicAddress<Track, Course, TimedAct>;

/// Finds a part by its id. The address converts to false if there is no such part.
[[nodiscard]] Address find(const Timeline& timeline, Part part);
/// Finds a part in order to change it. Throws Failure if there is no such part.
[[nodiscard]] MutableAddress partAt(Timeline& timeline, Part part);

} // namespace mimica::timeline
