#include "asmobj/support/diagnostic.h"
#include "asmobj/timeline/algebra.h"
#include "asmobj/timeline/anchors.h"
#include "asmobj/timeline/keyframing.h"
#include "asmobj/timeline/soundness.h"
#include "asmobj/timeline/track_edits.h"
#include "tests/support/catch.h"

#include <random>
#include <set>

using namespace mimica;
using namespace mimica::timeline;

namespace {

constexpr unsigned seeds = 300;

class Maker {
public:
    explicit Maker(unsigned seed) : mRandom(seed) {}

    int below(int limit) { return static_cast<int>(mRandom() % static_cast<unsigned>(limit)); }
    /// Above 0, in sixths.
    Time length() { return {1 + below(30), 6}; }

    /// Of up to three characters, from `first` on.
    Track track(std::uint32_t first) {
        Track made{.name = "Track"};
        const Time start = length() * 3;
        for (int count = below(3); count >= 0; --count) {
            Course& course = made.courses.emplace_back(
                Course{.character = first++, .name = "One", .type = Id{2}, .stays = below(2) == 0});
            for (const Aspect aspect : {Aspect::Position, Aspect::Rotation}) {
                for (Time time = start + length(); course.acts.empty() || below(3) > 0;) {
                    course.acts.push_back(act(aspect, {time, time + length()}));
                    time = course.acts.back().span.end + (below(2) == 0 ? 0 : length());
                }
            }
        }
        return made;
    }

private:
    TimedAct act(Aspect aspect, const Span& span) {
        NormalizedAct pattern{.type = only(aspect), .law = static_cast<NormalizedAct::Law>(below(3))};
        for (const Time at : {Time(0), Time(1 + below(4), 5), Time(1)}) {
            const Posture posture{{1.0 * below(300), 1.0 * below(300)}, 1.0 * below(360)};
            pattern.keys.push_back({at, Posture().take(posture, pattern.type)});
        }
        return {.pattern = Shared(pattern), .span = span};
    }

    std::mt19937 mRandom;
};

/// The slow way: every act against every other.
bool competes(const std::vector<Track>& tracks) {
    std::vector<std::pair<std::uint32_t, const TimedAct*>> acts;
    for (const Track& track : tracks) {
        for (const Course& course : track.courses) {
            std::ranges::for_each(course.acts, [&](const TimedAct& act) { acts.emplace_back(course.character, &act); });
        }
    }
    return std::ranges::any_of(acts, [&](const auto& one) {
        return std::ranges::any_of(acts, [&](const auto& other) {
            return one != other && one.first == other.first &&
                   (one.second->pattern->type & other.second->pattern->type).any() &&
                   one.second->span.start < other.second->span.end && other.second->span.start < one.second->span.end;
        });
    });
}

/// What the acts of a character that are going on make of it; none where there are none.
std::optional<Posture> actingOf(const Track& track, std::uint32_t character, double time, AspectSet aspect) {
    const auto course = std::ranges::find(track.courses, character, &Course::character);
    for (const TimedAct& act : course == track.courses.end() ? std::vector<TimedAct>() : course->acts) {
        if (act.pattern->type == aspect && act.span.start.value() < time && time < act.span.end.value()) {
            return act.at(time);
        }
    }
    return std::nullopt;
}

void checkAlike(const Posture& one, const Posture& other) {
    CHECK(std::hypot(one.position.x - other.position.x, one.position.y - other.position.y) < 1e-6);
    CHECK(std::abs(one.rotation - other.rotation) < 1e-6);
}

/// Times within a span, none of which is on a sixth.
std::vector<double> samplesOf(const Span& span) {
    std::vector<double> times;
    for (Time time = span.start + Time(1, 13); time < span.end; time = time + Time(1, 2)) {
        times.push_back(time.value());
    }
    return times;
}

std::optional<Problem> refusalOf(const std::function<void()>& work) {
    const Result<void> result = attempt(work);
    return result ? std::nullopt : std::optional(result.error().problem);
}

/// Two tracks of one act each, from 0 to 10 and from 20 to 24.
struct Pair {
    Pair() {
        for (const Span& span : {Span{0, 10}, Span{20, 24}}) {
            addCharacter(all, Id{2}, "One", {}, span);
            tidy(all);
        }
    }

    [[nodiscard]] Part first() const { return all.tracks.front().id; }
    [[nodiscard]] Part second() const { return all.tracks.back().id; }

    Timeline all;
};

} // namespace

TEST_CASE("Time is exact, and refuses what it cannot hold") {
    CHECK(Time(1, 3) + Time(1, 3) + Time(1, 3) == 1);
    CHECK(Time::read("0.1").value() + Time::read("0.2").value() == Time::read("3/10"));
    CHECK(Time(6, -4).text() == "-3/2");
    for (const char* text : {"", "1/0", "1/2/3", "one", "1e3", "1.5/2"}) {
        CAPTURE(text);
        CHECK_FALSE(Time::read(text));
    }
    CHECK(refusalOf([] { static_cast<void>(Time(1, 65'537) * Time(1, 65'539)); }) == Problem::TimeTooFine);
}

TEST_CASE("Reversing mirrors an animation, and reversing twice changes nothing") {
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed);
        const Track track = Maker(seed).track(1);
        const Span span = spanOf(track);
        const Track backwards = reverse(track, span);
        REQUIRE(spanOf(backwards) == span);
        REQUIRE(reverse(backwards, span) == track);
        for (const double time : samplesOf(span)) {
            const auto there = actingOf(track, 1, time, only(Aspect::Position));
            const auto back = actingOf(backwards, 1, (span.start + span.end).value() - time, only(Aspect::Position));
            REQUIRE(there.has_value() == back.has_value());
            checkAlike(there.value_or(Posture()), back.value_or(Posture()));
        }
    }
}

TEST_CASE("Scales compose, moves add up, and a repeat is a concatenation") {
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed);
        Maker maker(seed);
        const Track track = maker.track(1);
        const Span span = spanOf(track);
        const Time one = maker.length();
        const Time other = maker.length();
        const Track once = scale(track, one, span);
        REQUIRE(spanOf(once) == Span{span.start, span.start + span.duration() * one});
        REQUIRE(scale(once, other, spanOf(once)) == scale(track, one * other, span));
        REQUIRE(scale(once, Time(1) / one, spanOf(once)) == track);
        REQUIRE(timeline::move(timeline::move(track, one), other) == timeline::move(track, one + other));
        REQUIRE(repeat(track, 3, span) == concatenate(concatenate(track, track), track));
        REQUIRE(spanOf(repeat(track, 3, span)).duration() == span.duration() * 3);
        REQUIRE(stepwise(stepwise(track), false) == track);
    }
}

TEST_CASE("Intersection and difference partition an animation") {
    std::set<std::size_t> pieceCounts;
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed);
        Maker maker(seed);
        const Track track = maker.track(1);
        const Track other = maker.track(10);
        std::vector<Track> pieces = subtract(track, other);
        pieceCounts.insert(pieces.size());
        if (const Result<Track> common = attempt([&] { return intersect(track, other); })) {
            pieces.push_back(*common);
        }
        REQUIRE_FALSE(competes(pieces));
        for (const Course& course : track.courses) {
            for (const double time : samplesOf(spanOf(track))) {
                for (const AspectSet aspect : {only(Aspect::Position), only(Aspect::Rotation)}) {
                    const std::optional<Posture> whole = actingOf(track, course.character, time, aspect);
                    std::vector<Posture> found;
                    for (const Track& piece : pieces) {
                        if (const std::optional<Posture> part = actingOf(piece, course.character, time, aspect)) {
                            found.push_back(*part);
                        }
                    }
                    REQUIRE((!whole || found.size() == 1));
                    // Between its acts, a piece may only hold a character as the whole leaves it.
                    for (const Posture& part : found) {
                        checkAlike(part, Posture().take(course.at(time), aspect));
                    }
                }
            }
        }
    }
    CHECK(pieceCounts == std::set<std::size_t>{0, 1, 2});
}

TEST_CASE("No operation makes acts compete, and a union is refused only where they would") {
    int refusals = 0;
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed);
        Maker maker(seed);
        Track track = maker.track(1);
        for (int round = 0; round < 4; ++round) {
            const Track other = maker.track(1 + static_cast<std::uint32_t>(maker.below(3)));
            const Span span = spanOf(track);
            const std::optional<Problem> refusal = refusalOf([&] { static_cast<void>(unite(track, other)); });
            REQUIRE((refusal == Problem::ActsCompete) == competes({track, other}));
            refusals += refusal ? 1 : 0;
            const std::vector<std::function<Track()>> operations{
                [&] { return unite(track, other); },
                [&] { return intersect(track, other); },
                [&] { return concatenate(track, other); },
                [&] { return subset(track, spanOf(other)).value_or(track); },
                [&] { return scale(track, maker.length(), span); },
                [&] { return repeat(track, 2, span); },
                [&] { return reverse(track, span); }};
            const Result<Track> result = attempt(operations.at(static_cast<std::size_t>(maker.below(7))));
            track = result.value_or(track);
            REQUIRE_FALSE(competes({track}));
            for (const Course& course : track.courses) {
                REQUIRE(std::ranges::all_of(course.acts,
                                            [](const TimedAct& act) { return act.span.start < act.span.end; }));
            }
        }
    }
    CHECK(refusals > 50);
}

TEST_CASE("Durations stay positive") {
    Pair pair;
    const Track track = pair.all.tracks.front();
    CHECK(refusalOf([&] { static_cast<void>(scale(track, 0, spanOf(track))); }) == Problem::NoDuration);
    CHECK(refusalOf([&] { static_cast<void>(repeat(track, 0, spanOf(track))); }) == Problem::NoDuration);
    CHECK(refusalOf([&] { static_cast<void>(repeat(track, 1'000'000, spanOf(track))); }) == Problem::TimelineTooLarge);
    CHECK(refusalOf([&] { place(pair.all, pair.first(), {3, 3}); }) == Problem::NoDuration);
    CHECK(refusalOf([=]() mutable {
              place(pair.all, pair.first(), {-1, 3});
              tidy(pair.all);
          }) == Problem::OffTheTimeline);
    CHECK(refusalOf([&] { combine(pair.all, {pair.first(), pair.second()}, intersect); }) ==
          Problem::NothingHappensThen);
}

TEST_CASE("A relation holds when its reference moves") {
    using enum Relation;
    const auto [relation, length] = GENERATE(table<Relation, int>(
        {{Meets, 4}, {MetBy, 4}, {Starts, 4}, {StartedBy, 40}, {Finishes, 4}, {FinishedBy, 40}, {Equals, 4}}));
    CAPTURE(relationNames[relation]);
    Pair pair;
    place(pair.all, pair.first(), {100, 110});
    place(pair.all, pair.second(), {20, 20 + length});
    tie(pair.all, pair.second(), {relation, pair.first()});
    for (const Span& span : {Span{100, 110}, Span{Time(307, 3), 115}, Span{50, 59}}) {
        place(pair.all, pair.first(), span);
        tidy(pair.all);
        CHECK(relationOf(spanOf(pair.all.tracks.back()), span) == relation);
        CHECK(spanOf(pair.all.tracks.back()).duration() == (relation == Equals ? span.duration() : length));
        CHECK(partsInRelation(pair.all, relation, pair.first()).size() == 3);
    }
    CHECK(refusalOf([&] { tie(pair.all, pair.first(), {MetBy, pair.second()}); }) == Problem::AnchorCycle);
}

TEST_CASE("A relation that the durations rule out is refused") {
    Pair pair;
    CHECK(refusalOf([=]() mutable { tie(pair.all, pair.first(), {Relation::Starts, pair.second()}); }) ==
          Problem::MustBeShorter);
    CHECK(refusalOf([&] { tie(pair.all, pair.second(), {Relation::FinishedBy, pair.first()}); }) ==
          Problem::MustBeLonger);
}
