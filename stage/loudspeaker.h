#pragma once

#include "stage/run.h"

#include <QPointer>

#include <map>

namespace mimica {

/// Plays sounds. Without an audio device it is silent.
class Loudspeaker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Plays whatever the run's rules ask for.
    void listenTo(const Run& run);
    void setMuted(bool muted) { mMuted = muted; }
    /// A sound that is still playing starts again.
    void play(const Sound& sound);

private:
    bool mMuted = false;
    std::map<std::string, QPointer<QObject>> mPlaying;
};

} // namespace mimica
