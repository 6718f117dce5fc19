#include "stage/media/sound_recording.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

constexpr double fullScale = 32768;
/// Silence is what is quieter than this, or than a share of the loudest moment.
constexpr double quietestSound = 0.003;
constexpr double shareOfLoudest = 0.06;
/// A moment is a hundredth of a second. Some silent ones are kept, since a word begins and ends softly.
constexpr int momentsASecond = 100;
constexpr std::size_t momentsBefore = 4;
constexpr std::size_t momentsAfter = 12;
constexpr double wantedPeak = 0.8;
constexpr double mostGain = 8;

} // namespace

double loudnessOf(std::span<const std::int16_t> samples) {
    double squares = 0;
    for (const double sample : samples) {
        squares += sample * sample;
    }
    return samples.empty() ? 0 : std::sqrt(squares / static_cast<double>(samples.size())) / fullScale;
}

std::vector<std::int16_t> tidiedRecording(std::span<const std::int16_t> samples, int rate) {
    const auto moment = static_cast<std::size_t>(std::max(1, rate / momentsASecond));
    std::vector<double> levels;
    for (std::size_t start = 0; start + moment <= samples.size(); start += moment) {
        levels.push_back(loudnessOf(samples.subspan(start, moment)));
    }
    if (levels.empty() || std::ranges::max(levels) < quietestSound) {
        return {};
    }
    const auto isSound = [least = std::max(quietestSound, shareOfLoudest * std::ranges::max(levels))](double level) {
        return level >= least;
    };
    const auto silentAtStart = static_cast<std::size_t>(std::ranges::find_if(levels, isSound) - levels.begin());
    const auto silentAtEnd =
        static_cast<std::size_t>(std::find_if(levels.rbegin(), levels.rend(), isSound) - levels.rbegin());
    const std::size_t first = silentAtStart - std::min(silentAtStart, momentsBefore);
    const std::size_t end = levels.size() - silentAtEnd + std::min(silentAtEnd, momentsAfter);
    const std::span<const std::int16_t> kept = samples.subspan(first * moment, (end - first) * moment);

    const auto [lowest, highest] = std::ranges::minmax(kept);
    const double gain = std::clamp(wantedPeak * fullScale / std::max(-lowest, +highest), 1.0, mostGain);
    std::vector<std::int16_t> tidied(kept.size());
    for (std::size_t index = 0; index < kept.size(); ++index) {
        // Both ends fade, so that neither clicks.
        const auto fromEnd = static_cast<double>(std::min({index, kept.size() - 1 - index, moment}));
        tidied[index] = static_cast<std::int16_t>(kept[index] * gain * fromEnd / static_cast<double>(moment));
    }
    return tidied;
}

} // namespace mimica
