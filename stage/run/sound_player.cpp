#include "stage/run/sound_player.h"

#include "stage/media/sound_loader.h"
#include "stage/platform/sound_output.h"

namespace mimica {

SoundPlayer::SoundPlayer(const Run& run) {
    connect(&run, &Run::stepped, this, [this, &run] {
        for (const std::uint32_t sound : run.state().sounds) {
            play(run.program()->environment.sounds.at(sound));
        }
    });
}

void SoundPlayer::play(const Sound& sound) {
    if (mMuted || !platform::hasSoundOutput()) {
        return;
    }
    if (Result<std::unique_ptr<SoundStream>> stream = SoundStream::of(sound)) {
        const SoundStream& samples = **stream;
        delete mPlaying[sound.name];
        mPlaying[sound.name] =
            platform::playSamples(std::move(*stream), samples.rate(), samples.channels(), samples.frames(), *this);
    }
}

} // namespace mimica
