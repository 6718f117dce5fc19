#include "asmobj/timeline/act.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace mimica::timeline {
namespace {

/// The tolerance for comparing shares. It is far below the gap between two keyframes, and far above rounding error.
constexpr double shareTolerance = 1e-10;

/// Interpolation weights: pairs of a keyframe's index and its weight.
using Weights = std::vector<std::pair<std::size_t, double>>;

/// Adds the weights of the parabola through three keyframes.
void addParabola(Weights& weights, const std::vector<Keyframe>& keys, std::size_t first, double share, double part) {
    for (std::size_t one = first; one < first + 3; ++one) {
        double weight = part;
        for (std::size_t other = first; other < first + 3; ++other) {
            const double at = keys[other].at.value();
            weight *= other == one ? 1 : (share - at) / (keys[one].at.value() - at);
        }
        weights.emplace_back(one, weight);
    }
}

Weights weightsOf(const NormalizedAct& act, std::size_t before, double share) {
    const std::vector<Keyframe>& keys = act.keys;
    const double start = keys[before].at.value();
    double way = (share - start) / (keys[before + 1].at.value() - start);
    if (act.law == NormalizedAct::Law::Curved && keys.size() > 2) {
        // Blend from the parabola that includes the previous keyframe to the parabola that includes the following one.
        Weights weights;
        addParabola(weights, keys, std::max<std::size_t>(before, 1) - 1, share, 1 - way);
        addParabola(weights, keys, std::min(before, keys.size() - 3), share, way);
        return weights;
    }
    way = act.law == NormalizedAct::Law::Eased ? way * way * (3 - 2 * way) : way;
    return {{before, 1 - way}, {before + 1, way}};
}

} // namespace

Posture& Posture::take(const Posture& other, AspectSet aspects) {
    const auto copy = [&](Aspect aspect, auto member) {
        if ((aspects & only(aspect)).any()) {
            this->*member = other.*member;
        }
    };
    copy(Aspect::Position, &Posture::position);
    copy(Aspect::Rotation, &Posture::rotation);
    copy(Aspect::Size, &Posture::size);
    copy(Aspect::Opacity, &Posture::opacity);
    copy(Aspect::Picture, &Posture::picture);
    copy(Aspect::Speech, &Posture::speech);
    copy(Aspect::Values, &Posture::values);
    copy(Aspect::Scene, &Posture::scene);
    return *this;
}

Posture NormalizedAct::at(double share, bool isStepwise) const {
    const auto next =
        std::ranges::upper_bound(keys, share + shareTolerance, {}, [](const Keyframe& key) { return key.at.value(); });
    const auto before = static_cast<std::size_t>(std::max<std::ptrdiff_t>(next - keys.begin(), 1) - 1);
    const Posture& base = keys[before].posture;
    if (next == keys.end() || isStepwise || law == Law::Stepwise || share - keys[before].at.value() < shareTolerance) {
        return base;
    }
    // Sum the differences from one keyframe, so that a value that does not change stays exact.
    Posture posture = base;
    for (const auto& [index, weight] : weightsOf(*this, before, share)) {
        const Posture& key = keys[index].posture;
        posture.position = posture.position + (key.position - base.position) * weight;
        posture.rotation += (key.rotation - base.rotation) * weight;
        posture.size += (key.size - base.size) * weight;
        posture.opacity += (key.opacity - base.opacity) * weight;
        for (auto& [id, value] : posture.values) {
            value += key.values.contains(id) ? (key.values.at(id) - base.values.at(id)) * weight : 0;
        }
    }
    return posture;
}

Posture TimedAct::at(double time) const {
    const double way = std::clamp((time - span.start.value()) / (span.end.value() - span.start.value()), 0.0, 1.0);
    return pattern->at(std::lerp(from.value(), to.value(), way), isStepwise);
}

TimedAct stillAct(const Posture& posture, AspectSet aspects, Span span) {
    const Posture kept = Posture().take(posture, aspects);
    return {.pattern = Shared(NormalizedAct{aspects, {{0, kept}, {1, kept}}}), .span = span};
}

} // namespace mimica::timeline
