#include "stage/film/soundtrack.h"

#include "stage/platform/sound_output.h"

#include <cmath>

namespace mimica {

void Soundtrack::hear(const Program& program, const State& state) {
    const std::vector<Sound>& sounds = program.environment.sounds;
    const Sound* music = state.music && state.outcome == Outcome::Running ? &sounds.at(*state.music) : nullptr;
    if (state.stopsSounds) {
        mSounds.clear();
    }
    if (state.stopsSounds || music == nullptr || music->bytes != mMusicFile) {
        mMusic.reset();
    }
    if (music != nullptr && !mMusic) {
        mMusic.emplace(*music, platform::soundRate, Voice::Manner{.loops = true});
        mMusicFile = music->bytes;
    }
    for (const std::uint32_t index : state.sounds) {
        mSounds.insert_or_assign(sounds.at(index).name, Voice(sounds.at(index), platform::soundRate, {}));
    }
    mVolume = state.volume / 100;
}

void Soundtrack::mixUntil(double seconds) {
    if (const std::int64_t end = std::llround(seconds * platform::soundRate); end > mFrames) {
        mMixed += mix(static_cast<std::size_t>(end - std::exchange(mFrames, end)), true);
    }
}

void Soundtrack::ringOut() {
    constexpr std::size_t mostSeconds = 3;
    mMusic.reset();
    mMixed += mix(mostSeconds * platform::soundRate, false);
}

double Soundtrack::secondsWaiting() const {
    return static_cast<double>(mMixed.size()) / platform::soundFrameBytes / platform::soundRate;
}

QByteArray Soundtrack::mix(std::size_t frames, bool keepsSilence) {
    std::vector<Voice::Frame> mixed(frames);
    std::size_t sounding = 0;
    const auto add = [&](Voice& voice) {
        voice.setVolume(mVolume);
        sounding = std::max(sounding, voice.addTo(mixed));
    };
    if (mMusic) {
        add(*mMusic);
    }
    for (auto& [name, voice] : mSounds) {
        add(voice);
    }
    std::erase_if(mSounds, [](const auto& entry) { return entry.second.isOver(); });
    return packed(std::span(mixed).first(keepsSilence ? frames : sounding));
}

} // namespace mimica
