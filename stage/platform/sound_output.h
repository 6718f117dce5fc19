#pragma once

#include <QByteArray>
#include <QObject>

#include <functional>

namespace mimica::platform {

/// All that is played or filmed is frames of two 16-bit samples, left and right, at this rate.
inline constexpr int soundRate = 48'000;
inline constexpr qint64 soundFrameBytes = 4;

/// Returns the next so many frames of a sound, and fewer once it ends.
using SampleSource = std::function<QByteArray(qint64 frames)>;

/// A sound that can be heard. It deletes itself once the sound is over, and deleting it earlier stops the sound.
class PlayingSound : public QObject {
public:
    using QObject::QObject;

    /// The volume is from 0 to 1.
    virtual void setVolume(double volume) = 0;
};

/// Whether this computer has anything to play sound on.
[[nodiscard]] bool hasSoundOutput();

/// Starts to play, and returns a child of `parent`.
[[nodiscard]] PlayingSound* playSamples(SampleSource source, double volume, QObject& parent);

} // namespace mimica::platform
