#include "asmobj/timeline/span.h"

namespace mimica::timeline {

std::optional<Span> Span::overlap(const Span& other) const {
    const Span shared{std::max(start, other.start), std::min(end, other.end)};
    return shared.start < shared.end ? std::optional(shared) : std::nullopt;
}

Relation relationOf(const Span& one, const Span& other) {
    using enum Relation;
    if (one.start > other.start) {
        return converseOf(relationOf(other, one));
    }
    if (one.start == other.start) {
        return one.end == other.end ? Equals : one.end < other.end ? Starts : StartedBy;
    }
    if (one.end <= other.start) {
        return one.end == other.start ? Meets : Before;
    }
    return one.end == other.end ? FinishedBy : one.end < other.end ? Overlaps : Contains;
}

std::optional<Span> placedBy(Relation relation, const Span& reference, Time duration) {
    switch (relation) {
        using enum Relation;
    case Meets:
        return Span{reference.start - duration, reference.start};
    case MetBy:
        return Span{reference.end, reference.end + duration};
    case Starts:
    case StartedBy:
        return Span{reference.start, reference.start + duration};
    case Finishes:
    case FinishedBy:
        return Span{reference.end - duration, reference.end};
    case Equals:
        return reference;
    default:
        return std::nullopt;
    }
}

} // namespace mimica::timeline
