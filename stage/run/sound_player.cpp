#include "stage/run/sound_player.h"

#include <QTimer>

namespace mimica {

platform::PlayingSound* startSound(const Sound& sound, Voice::Manner manner, QObject& parent) {
    if (!platform::hasSoundOutput()) {
        return nullptr;
    }
    // The output applies the volume, so that a change also reaches what it has been given ahead of time.
    const double volume = std::exchange(manner.volume, 1);
    const auto source = [voice = std::make_shared<Voice>(sound, platform::soundRate, manner)](qint64 count) {
        std::vector<Voice::Frame> frames(static_cast<std::size_t>(count));
        frames.resize(voice->addTo(frames));
        return packed(frames);
    };
    return platform::playSamples(source, volume, parent);
}

SoundPlayer::SoundPlayer(const Run& run, Output output) : mRun(run), mOutput(std::move(output)) {
    connect(&run, &Run::changed, this, &SoundPlayer::follow);
    connect(&run, &Run::stepped, this, &SoundPlayer::playSteps);
    connect(&run, &Run::restarted, this, [this] {
        mHeardStep = 0;
        stopAll();
    });
    follow();
}

void SoundPlayer::setMuted(bool muted) {
    mMuted = muted;
    if (muted) {
        delete mPreview;
        for (const auto& [name, playing] : mSounds) {
            delete playing;
        }
    }
    follow();
}

void SoundPlayer::preview(const Sound& sound) {
    delete mPreview;
    mPreview = mMuted ? nullptr : mOutput(sound, {}, *this);
    if (mPreview != nullptr) {
        QTimer::singleShot(std::chrono::seconds(4), mPreview.data(), &QObject::deleteLater);
    }
}

void SoundPlayer::playSteps() {
    const State& state = mRun.state();
    // A run also reports a step that it could not take, and going back is silent.
    if (state.step <= std::exchange(mHeardStep, state.step)) {
        return;
    }
    if (state.stopsSounds) {
        stopAll();
        follow();
    }
    for (const std::uint32_t index : state.sounds) {
        const Sound& sound = mRun.program()->environment.sounds.at(index);
        delete mSounds[sound.name];
        mSounds[sound.name] = mMuted ? nullptr : mOutput(sound, {.volume = mVolume}, *this);
    }
}

void SoundPlayer::follow() {
    const State& state = mRun.state();
    const Environment& environment = mRun.program()->environment;
    if (const double volume = state.volume / 100; volume != std::exchange(mVolume, volume)) {
        for (platform::PlayingSound* playing : playingSounds()) {
            playing->setVolume(volume);
        }
    }
    const Sound* music = state.music ? &environment.sounds.at(*state.music) : nullptr;
    const std::optional<Shared<std::string>> file = music == nullptr ? std::nullopt : std::optional(music->bytes);
    if (file != std::exchange(mMusicFile, file)) {
        pauseMusic();
        mMusicSeconds = 0;
    } else if (!mMusicTimer.isValid()) {
        // While the music is silent, it keeps pace with the run's steps, forwards and backwards.
        const double steps = static_cast<double>(state.step) - static_cast<double>(mMusicStep);
        mMusicSeconds = state.step == 0 ? 0 : std::max(0.0, mMusicSeconds + steps / environment.speed);
    }
    mMusicStep = state.step;
    if (music == nullptr || mMuted || !mRun.isPlaying()) {
        pauseMusic();
    } else if (!mMusicTimer.isValid()) {
        mMusic = mOutput(*music, {.loops = true, .from = mMusicSeconds, .volume = mVolume}, *this);
        if (mMusic != nullptr) {
            delete mPreview;
            mMusicTimer.start();
        }
    }
}

void SoundPlayer::pauseMusic() {
    delete mMusic;
    if (mMusicTimer.isValid()) {
        mMusicSeconds += static_cast<double>(mMusicTimer.elapsed()) / 1000;
        mMusicTimer.invalidate();
    }
}

void SoundPlayer::stopAll() {
    pauseMusic();
    mMusicFile.reset();
    qDeleteAll(playingSounds());
}

std::vector<platform::PlayingSound*> SoundPlayer::playingSounds() const {
    std::vector<platform::PlayingSound*> all{mMusic};
    for (const auto& [name, playing] : mSounds) {
        all.push_back(playing);
    }
    std::erase(all, nullptr);
    return all;
}

} // namespace mimica
