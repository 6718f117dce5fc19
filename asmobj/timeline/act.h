#pragma once

#include "asmobj/support/geometry.h"
#include "asmobj/support/id.h"
#include "asmobj/support/shared.h"
#include "asmobj/timeline/span.h"

#include <bitset>
#include <map>
#include <vector>

namespace mimica::timeline {

/// What can be seen to change.
enum class Aspect : std::uint8_t { Position, Rotation, Size, Opacity, Picture, Speech, Values, Scene };
inline constexpr std::size_t aspectCount = 8;
inline constexpr Names<Aspect, aspectCount> aspectNames{
    {"position", "rotation", "size", "opacity", "picture", "speech", "values", "scene"}};

/// The aspects that an act changes. Never empty.
using StateType = std::bitset<aspectCount>;

[[nodiscard]] constexpr StateType only(Aspect aspect) {
    return 1U << static_cast<unsigned>(aspect);
}

/// A value for every aspect.
struct Posture {
    /// Neither is brought back into range, so the way from one keyframe to the next is the straight one.
    Point position;
    double rotation = 0;
    /// Both in percent.
    double size = 100;
    double opacity = 100;
    /// None for the class's usual one.
    Id picture = Id::None;
    std::string speech;
    /// Numeric attributes, or for the scenery, world variables.
    std::map<Id, double> values;
    /// For the scenery.
    Id scene = Id::None;

    bool operator==(const Posture&) const = default;

    /// Takes some aspects from another.
    Posture& take(const Posture& other, StateType aspects);
};

struct Keyframe {
    /// From 0 to 1.
    Time at;
    /// What the act does not change is as in Posture().
    Posture posture;

    bool operator==(const Keyframe&) const = default;
};

/// A pattern of change, without a length.
struct NormalizedAct {
    /// A curve goes through three keyframes as a thrown ball does.
    enum class Law : std::uint8_t { Linear, Eased, Curved, Stepwise };

    StateType type;
    /// In order. The first is at 0 and the last at 1.
    std::vector<Keyframe> keys;
    Law law = Law::Linear;

    bool operator==(const NormalizedAct&) const = default;

    /// Pictures, speech and scenes change at the keyframes, under any law.
    [[nodiscard]] Posture at(double share, bool isStepwise = false) const;
};
inline constexpr Names<NormalizedAct::Law, 4> lawNames{{"linear", "eased", "curved", "stepwise"}};

/// Tells the acts, courses and tracks of one timeline apart.
enum class Part : std::uint32_t { None = 0 };

/// Keeps a part in a relation to another beside it, or inside one beside it.
struct Anchor {
    Relation relation = Relation::MetBy;
    Part reference = Part::None;

    bool operator==(const Anchor&) const = default;
};

/// A normalized act with a duration and a place in time.
struct TimedAct {
    Part id = Part::None;
    std::string name;
    Shared<NormalizedAct> pattern;
    Span span;
    /// The stretch of the pattern that it plays; backwards where `from` is the larger. Cutting and reversing change
    /// only these, and so lose nothing.
    Time from = 0;
    Time to = 1;
    /// Whether it shows only the keyframes.
    bool isStepwise = false;
    std::optional<Anchor> anchor;

    bool operator==(const TimedAct&) const = default;

    [[nodiscard]] Time shareAt(Time time) const { return from + (to - from) * ((time - span.start) / span.duration()); }
    /// Outside its span, as at the nearer end.
    [[nodiscard]] Posture at(double time) const;
};

/// An act that keeps some aspects as they are.
[[nodiscard]] TimedAct stillness(const Posture& posture, StateType aspects, Span span);

} // namespace mimica::timeline
