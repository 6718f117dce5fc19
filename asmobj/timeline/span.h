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
    /// The time that both spans share, or std::nullopt if that is an instant at most.
    [[nodiscard]] std::optional<Span> overlap(const Span& other) const;
    /// The shortest span that contains both.
    [[nodiscard]] Span hull(const Span& other) const {
        return {std::min(start, other.start), std::max(end, other.end)};
    }
};

/// The thirteen relations of Allen's interval algebra. Each is as far from one end of the list as its converse is from
/// the other, which converseOf() relies on.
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

/// The relation of `one` to `other`: Before means that `one` is before `other`.
[[nodiscard]] Relation relationOf(const Span& one, const Span& other);

[[nodiscard]] constexpr Relation converseOf(Relation relation) {
    return static_cast<Relation>(static_cast<int>(Relation::After) - static_cast<int>(relation));
}

/// The span of a part of this duration that `relation` ties to `reference`. Returns std::nullopt for the six relations
/// that fix neither of the part's ends.
[[nodiscard]] std::optional<Span> placedBy(Relation relation, const Span& reference, Time duration);

} // namespace mimica::timeline
