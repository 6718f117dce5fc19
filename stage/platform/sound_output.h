#pragma once

#include <QIODevice>

#include <memory>

namespace mimica::platform {

/// Whether this computer has anything to play sound on.
[[nodiscard]] bool hasSoundOutput();

/// Starts to play `frames` of interleaved 16-bit samples. Returns a child of `parent` that deletes itself once the
/// sound is over; deleting it earlier stops the sound.
[[nodiscard]] QObject* playSamples(std::unique_ptr<QIODevice> samples, int rate, int channels, qint64 frames,
                                   QObject& parent);

} // namespace mimica::platform
