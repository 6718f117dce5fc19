#include "asmobj/timeline/algebra.h"

#include "asmobj/support/diagnostic.h"
#include "asmobj/support/limits.h"
#include "asmobj/timeline/anchors.h"
#include "asmobj/timeline/soundness.h"

#include <algorithm>

namespace mimica::timeline {
namespace {

template <typename Use>
void forEachAct(Track& track, const Use& use) {
    std::ranges::for_each(track.courses, [&](Course& course) { std::ranges::for_each(course.acts, use); });
}

/// Makes the course `cut` still show what the acts outside `span` did to the character, by adding still acts or
/// changing its rest posture.
void keepOutsideEffects(const Course& whole, const Span& span, Course& cut) {
    const Posture posture = whole.at(span.start.value());
    AspectSet changed;
    std::ranges::for_each(whole.acts, [&](const TimedAct& act) { changed |= act.pattern->type; });
    std::map<Time, AspectSet> holds;
    for (std::size_t aspect = 0; aspect < aspectCount; ++aspect) {
        std::optional<Time> next;
        for (const TimedAct& act : cut.acts) {
            if (act.pattern->type.test(aspect)) {
                next = std::min(next.value_or(span.end), act.span.start);
            }
        }
        if (changed.test(aspect) && whole.stays && next != span.start) {
            holds[next.value_or(span.end)].set(aspect);
        } else if (changed.test(aspect) && !next) {
            cut.rest.take(posture, only(static_cast<Aspect>(aspect)));
        }
    }
    for (const auto& [end, aspects] : holds) {
        cut.acts.push_back(stillAct(posture, aspects, {span.start, end}));
    }
}

Course cutTo(const Course& course, const Span& span) {
    Course cut = course;
    cut.acts.clear();
    for (const TimedAct& act : course.acts) {
        if (const std::optional<Span> kept = act.span.overlap(span)) {
            TimedAct& piece = cut.acts.emplace_back(act);
            piece.from = act.shareAt(kept->start);
            piece.to = act.shareAt(kept->end);
            piece.span = *kept;
        }
    }
    keepOutsideEffects(course, span, cut);
    return cut;
}

void mirror(std::optional<Anchor>& anchor) {
    using enum Relation;
    static const std::map<Relation, Relation> mirrors{{Meets, MetBy},          {MetBy, Meets},
                                                      {Starts, Finishes},      {Finishes, Starts},
                                                      {StartedBy, FinishedBy}, {FinishedBy, StartedBy}};
    if (anchor && mirrors.contains(anchor->relation)) {
        anchor->relation = mirrors.at(anchor->relation);
    }
}

} // namespace

Track unite(const Track& one, const Track& other) {
    Track both = one;
    both.courses = coursesOf({one, other});
    std::ranges::for_each(both.courses, requireNoCompetition);
    dropFalseAnchors(both);
    return both;
}

Track intersect(const Track& one, const Track& other) {
    const std::optional<Span> span = spanOf(one).overlap(spanOf(other));
    const std::optional<Track> first = span ? subset(one, *span) : std::nullopt;
    const std::optional<Track> second = span ? subset(other, *span) : std::nullopt;
    if (!first && !second) {
        fail(Problem::NothingHappensThen);
    }
    Track both = one;
    both.courses = first.value_or(Track()).courses;
    return unite(both, second.value_or(Track()));
}

std::vector<Track> subtract(const Track& one, const Track& other) {
    const Span own = spanOf(one);
    const Span taken = spanOf(other);
    std::vector<Track> pieces;
    for (const Span& rest :
         {Span{own.start, std::min(own.end, taken.start)}, Span{std::max(own.start, taken.end), own.end}}) {
        if (std::optional<Track> piece = subset(one, rest)) {
            pieces.push_back(std::move(*piece));
        }
    }
    return pieces;
}

Track concatenate(const Track& one, const Track& other) {
    return unite(one, move(other, spanOf(one).end - spanOf(other).start));
}

std::optional<Track> subset(const Track& track, const Span& span) {
    const std::optional<Span> kept = spanOf(track).overlap(span);
    if (!kept || kept == spanOf(track)) {
        return kept ? std::optional(track) : std::nullopt;
    }
    Track cut = track;
    cut.courses.clear();
    for (const Course& course : track.courses) {
        if (Course piece = cutTo(course, *kept); !piece.acts.empty()) {
            cut.courses.push_back(std::move(piece));
        }
    }
    dropFalseAnchors(cut);
    return cut.courses.empty() ? std::nullopt : std::optional(std::move(cut));
}

Track move(Track track, Time offset) {
    refit(track, {0, 1}, {offset, offset + 1});
    return track;
}

Track stepwise(Track track, bool isStepwise) {
    forEachAct(track, [isStepwise](TimedAct& act) { act.isStepwise = isStepwise; });
    return track;
}

Track scale(Track track, Time factor, const Span& whole) {
    if (factor <= 0) {
        fail(Problem::NoDuration);
    }
    refit(track, {whole.start, whole.start + 1}, {whole.start, whole.start + factor});
    return track;
}

Track repeat(const Track& track, int times, const Span& whole) {
    if (times < 1) {
        fail(Problem::NoDuration);
    }
    Track copy = track;
    std::size_t acts = 0;
    forEachAct(copy, [&](TimedAct& act) {
        act.id = Part::None;
        act.anchor.reset();
        ++acts;
    });
    if (acts * static_cast<std::size_t>(times) > limits::timelineParts) {
        refuseSize();
    }
    std::vector<Track> rounds{track};
    for (int round = 1; round < times; ++round) {
        rounds.push_back(move(copy, whole.duration() * round));
    }
    Track all = track;
    all.courses = coursesOf(rounds);
    std::ranges::for_each(all.courses, requireNoCompetition);
    dropFalseAnchors(all);
    return all;
}

Track reverse(Track track, const Span& whole) {
    const Time sum = whole.start + whole.end;
    forEachAct(track, [&](TimedAct& act) {
        act.span = {sum - act.span.end, sum - act.span.start};
        std::swap(act.from, act.to);
        mirror(act.anchor);
    });
    for (Course& course : track.courses) {
        std::ranges::reverse(course.acts);
        mirror(course.anchor);
    }
    mirror(track.anchor);
    return track;
}

} // namespace mimica::timeline
