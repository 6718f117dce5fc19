#pragma once

#include "stage/media/sound_voice.h"
#include "stage/platform/sound_output.h"
#include "stage/run/run.h"

#include <QElapsedTimer>
#include <QPointer>

#include <map>

namespace mimica {

/// Starts to play a sound as a child of `parent`. Returns null if there is nothing to play it on.
platform::PlayingSound* startSound(const Sound& sound, Voice::Manner manner, QObject& parent);

/// Plays the music of a run and the sounds that its rules ask for, and previews of others.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    using Output = std::function<platform::PlayingSound*(const Sound&, Voice::Manner, QObject&)>;

    explicit SoundPlayer(const Run& run, Output output = startSound);

    [[nodiscard]] bool isMuted() const { return mMuted; }
    void setMuted(bool muted);
    /// Plays the first few seconds of a sound, in place of the last preview.
    void preview(const Sound& sound);

private:
    /// Plays the sounds of the steps that have just been taken.
    void playSteps();
    /// Brings the music and the volume into line with the run.
    void follow();
    void pauseMusic();
    /// Stops everything. Music that starts after this starts from its beginning.
    void stopAll();
    /// The music and the sounds, without the preview.
    [[nodiscard]] std::vector<platform::PlayingSound*> playingSounds() const;

    const Run& mRun;
    Output mOutput;
    bool mMuted = false;
    double mVolume = 1;
    /// The step whose sounds were played last.
    std::uint64_t mHeardStep = 0;
    /// By the name of the sound, since one that is still playing starts again. An entry is null once it is over.
    std::map<std::string, QPointer<platform::PlayingSound>> mSounds;
    QPointer<platform::PlayingSound> mPreview;

    /// Null while the music is silent.
    QPointer<platform::PlayingSound> mMusic;
    /// The run's music, whether it is heard or not.
    std::optional<Shared<std::string>> mMusicFile;
    /// How far the music was when mMusicTimer started, or while that is not valid, at mMusicStep.
    double mMusicSeconds = 0;
    std::uint64_t mMusicStep = 0;
    QElapsedTimer mMusicTimer;
};

} // namespace mimica
