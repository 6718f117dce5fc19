#pragma once

#include "stage/run/run.h"

#include <QPointer>

#include <map>

namespace mimica {

/// Plays the sounds that the rules of a run ask for, and previews of others. Without an audio device it is silent.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(const Run& run);

    [[nodiscard]] bool isMuted() const { return mMuted; }
    void setMuted(bool muted) { mMuted = muted; }
    /// A sound that is still playing starts again.
    void play(const Sound& sound);

private:
    bool mMuted = false;
    /// By the name of the sound. An entry becomes null when its sound is over.
    std::map<std::string, QPointer<QObject>> mPlaying;
};

} // namespace mimica
