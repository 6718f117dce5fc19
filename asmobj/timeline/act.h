#pragma once

#include "asmobj/support/geometry.h"
#include "asmobj/support/id.h"
#include "asmobj/support/shared.h"
#include "asmobj/timeline/span.h"

#include <bitset>
#include <map>
#include <vector>

namespace mimica::timeline {

/// A property of a character, or of the scenery, that an act can change.
enum class Aspect : std::uint8_t { Position, Rotation, Size, Opacity, Picture, Speech, Values, Scene };
inline constexpr std::size_t aspectCount = 8;
inline constexpr Names<Aspect, aspectCount> aspectNames{
    {"position", "rotation", "size", "opacity", "picture", "speech", "values", "scene"}};

/// A set of aspects, with one bit for each Aspect.
using AspectSet = std::bitset<aspectCount>;

/// The set that holds just one aspect.
[[nodiscard]] constexpr AspectSet only(Aspect aspect) {
    return 1U << static_cast<unsigned>(aspect);
}

/// A value for every aspect.
struct Posture {
    /// Position and rotation are not wrapped into range, so that interpolating between keyframes takes the direct way.
    Point position;
    double rotation = 0;
    /// Size and opacity are in percent.
    double size = 100;
    double opacity = 100;
    /// Id::None means the class's usual picture.
    Id picture = Id::None;
    std::string speech;
    /// The values of numeric attributes, or for the scenery, of world variables, by their ids.
    std::map<Id, double> values;
    /// The scene that is shown. Only the scenery's course uses this; see Course::type.
    Id scene = Id::None;

    bool operator==(const Posture&) const = default;

    /// Copies the given aspects from `other`.
    Posture& take(const Posture& other, AspectSet aspects);
};

struct Keyframe {
    /// The keyframe's place in its pattern, from 0 to 1.
    Time at;
    /// The aspects that the act does not change have the defaults of Posture().
    Posture posture;

    bool operator==(const Keyframe&) const = default;
};

/// A pattern of change: keyframes on a time scale from 0 to 1. A TimedAct gives it a start and a duration.
struct NormalizedAct {
    /// How values are interpolated between keyframes. Curved follows the parabola through three keyframes, as a thrown
    /// ball does.
    enum class Law : std::uint8_t { Linear, Eased, Curved, Stepwise };

    /// The aspects that the act changes. There is always at least one.
    AspectSet type;
    /// The keyframes in order of time. The first is at 0 and the last at 1.
    std::vector<Keyframe> keys;
    Law law = Law::Linear;

    bool operator==(const NormalizedAct&) const = default;

    /// The posture at `share`, from 0 to 1. Pictures, speech and scenes change only at keyframes, under any law.
    [[nodiscard]] Posture at(double share, bool isStepwise = false) const;
};
inline constexpr Names<NormalizedAct::Law, 4> lawNames{{"linear", "eased", "curved", "stepwise"}};

/// The id of an act, a course or a track. It is unique within one timeline.
enum class Part : std::uint32_t { None = 0 };

/// Keeps a part in a time relation to another part, the reference. That is a sibling of the part, or is inside a
/// sibling.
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
    /// The section of the pattern that the act plays, backwards if `from` is the larger. Cutting and reversing change
    /// these and leave the pattern alone, so they lose nothing.
    Time from = 0;
    Time to = 1;
    /// Whether the act jumps from keyframe to keyframe, whatever the pattern's law.
    bool isStepwise = false;
    std::optional<Anchor> anchor;

    bool operator==(const TimedAct&) const = default;

    /// Converts a time on the timeline to a place in the pattern.
    [[nodiscard]] Time shareAt(Time time) const { return from + (to - from) * ((time - span.start) / span.duration()); }
    /// The posture at a time. Outside the act's span, it is the posture at the nearer end.
    [[nodiscard]] Posture at(double time) const;
};

/// Makes an act that holds the given aspects of `posture` unchanged for the whole span.
[[nodiscard]] TimedAct stillAct(const Posture& posture, AspectSet aspects, Span span);

} // namespace mimica::timeline
