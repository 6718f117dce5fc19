#pragma once

#include "asmobj/model/scene.h"

#include <QByteArray>

namespace mimica {

/// A sound as 16-bit samples, with its channels interleaved.
struct Samples {
    int rate = 0;
    int channels = 0;
    QByteArray bytes;
};

/// The one way in which a sound's bytes are read. Qt sees only the samples, since its own reader can hang on a
/// damaged file.
[[nodiscard]] Result<Samples> decodeSound(const Sound& sound);

} // namespace mimica
