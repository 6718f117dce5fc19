#pragma once

#include <cstdint>
#include <span>
#include <vector>

// What is done to the samples from a microphone, which have one channel.

namespace mimica {

/// Returns the root mean square of some samples, from 0 to 1.
[[nodiscard]] double loudnessOf(std::span<const std::int16_t> samples);

/// Cuts off the silence at both ends, and makes a quiet recording louder. Returns nothing if all of it is silence.
[[nodiscard]] std::vector<std::int16_t> tidiedRecording(std::span<const std::int16_t> samples, int rate);

} // namespace mimica
