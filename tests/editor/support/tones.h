#pragma once

#include "stage/media/sound_loader.h"
#include "stage/platform/sound_output.h"

#include <complex>
#include <numbers>

namespace mimica::test {

/// A project whose keys play pure tones. Its note lists them.
inline constexpr const char* jukeboxPath = MIMICA_SOURCE_DIR "/tests/data/jukebox.mimica";

/// How loud a pitch is in the left channel of some output, between two times in seconds. The jukebox's tones give 1.
[[nodiscard]] inline double strengthOf(double hertz, const QByteArray& output, double from, double to) {
    constexpr double jukeboxAmplitude = 8000;
    const std::span<const std::int16_t> samples = samplesIn(output);
    const auto first = static_cast<std::size_t>(from * platform::soundRate);
    const auto end = static_cast<std::size_t>(to * platform::soundRate);
    std::complex<double> sum;
    for (std::size_t frame = first; frame < end && 2 * frame < samples.size(); ++frame) {
        const double phase = 2 * std::numbers::pi * hertz * static_cast<double>(frame) / platform::soundRate;
        sum += std::polar(1.0, phase) * static_cast<double>(samples[2 * frame]);
    }
    return 2 * std::abs(sum) / static_cast<double>(end - first) / jukeboxAmplitude;
}

} // namespace mimica::test
