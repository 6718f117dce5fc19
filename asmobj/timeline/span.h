#pragma once

#include "asmobj/support/names.h"
#include "asmobj/timeline/time.h"

namespace mimica::timeline {

/// A stretch of time. Its end comes after its start.
struct Span {
    Time start;
    Time end;

    bool operator==(const Span&) const = default;

    [[nodiscard]] Time duration() const { return end - start; }
    /// None where the two share an instant at most.
    [[nodiscard]] std::optional<Span> overlap(const Span& other) const;
    /// The shortest that holds both.
    [[nodiscard]] Span hull(const Span& other) const {
        return {std::min(start, other.start), std::max(end, other.end)};
    }
};

/// Allen's thirteen. Each is as far from one end of the list as its converse is from the other.
enum class Relation : std::uint8_t {
    Before,
    Meets,
    Overlaps,
    FinishedBy,
    Contains,
    Starts,
    Equals,
    StartedBy,
    During,
    Finishes,
    OverlappedBy,
    MetBy,
    After
};
inline constexpr Names<Relation, 13> relationNames{{"before", "meets", "overlaps", "finished-by", "contains", "starts",
                                                    "equals", "started-by", "during", "finishes", "overlapped-by",
                                                    "met-by", "after"}};

/// What `one` does to `other`.
[[nodiscard]] Relation relationOf(const Span& one, const Span& other);

[[nodiscard]] constexpr Relation converseOf(Relation relation) {
    return static_cast<Relation>(static_cast<int>(Relation::After) - static_cast<int>(relation));
}

/// Where something of a duration lies when a relation ties it to a reference. None for the six that tie neither of
/// its ends.
[[nodiscard]] std::optional<Span> placedBy(Relation relation, const Span& reference, Time duration);

} // namespace mimica::timeline
