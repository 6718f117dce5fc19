#pragma once

#include "asmobj/model/scene.h"

#include <QIODevice>

#include <memory>
#include <span>

// All sounds are decoded through this file. Qt is given only the samples, because its own reader can hang on a damaged
// file.

namespace mimica {

/// Whether a file begins as a WAV, FLAC, Ogg or MP3 file does.
[[nodiscard]] bool isSoundFile(std::string_view bytes);

/// Gives a sound as 16-bit samples, with its channels interleaved. It decodes them as they are read, so long music
/// starts at once and stays compressed.
class SoundStream : public QIODevice {
public:
    [[nodiscard]] static Result<std::unique_ptr<SoundStream>> of(const Sound& sound);
    ~SoundStream() override;

    [[nodiscard]] int rate() const;
    [[nodiscard]] int channels() const;
    /// How many samples each channel has.
    [[nodiscard]] qint64 frames() const;
    /// Makes a frame the next to be read. If the file has lost that frame, nothing more is read.
    void goTo(qint64 frame);

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    struct Decoder;

    explicit SoundStream(std::unique_ptr<Decoder> decoder);

    std::unique_ptr<Decoder> mDecoder;
    qint64 mFramesRead = 0;
};

/// Views bytes as 16-bit samples.
[[nodiscard]] std::span<const std::int16_t> samplesIn(const QByteArray& bytes);

/// Returns an Ogg Vorbis file of one channel.
[[nodiscard]] std::string oggFileOf(std::span<const std::int16_t> samples, int rate);

/// Converts a long WAV sound to FLAC, which plays exactly the same samples. Any other sound is returned unchanged.
[[nodiscard]] Sound compressed(const Sound& sound);

} // namespace mimica
