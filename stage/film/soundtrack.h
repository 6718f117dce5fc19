#pragma once

#include "interpreter/history.h"
#include "stage/media/sound_voice.h"

#include <map>

namespace mimica {

/// Mixes the music and the sounds of a run for a film, in the format of stage/platform/sound_output.h.
class Soundtrack {
public:
    /// Starts and stops what a state asks for, at the time that has been mixed up to.
    void hear(const Program& program, const State& state);
    /// Mixes on up to a time in seconds from the start.
    void mixUntil(double seconds);
    /// Ends the music, and mixes on for a few seconds at most, until the last sounds are over.
    void ringOut();

    /// How many seconds have been mixed and not taken.
    [[nodiscard]] double secondsWaiting() const;
    [[nodiscard]] QByteArray take() { return std::exchange(mMixed, {}); }

private:
    /// Returns the next so many frames. Those after the end of the last sound are left out, unless `keepsSilence`.
    [[nodiscard]] QByteArray mix(std::size_t frames, bool keepsSilence);

    /// By the name of the sound, since one that is still playing starts again.
    std::map<std::string, Voice> mSounds;
    std::optional<Voice> mMusic;
    Shared<std::string> mMusicFile;
    double mVolume = 1;
    std::int64_t mFrames = 0;
    QByteArray mMixed;
};

} // namespace mimica
