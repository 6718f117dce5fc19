#pragma once

#include "interpreter/support/task.h"

#include <QImage>

#include <memory>

namespace mimica::platform {

/// Writes a film frame by frame, without keeping frames in memory. A film that is given up or fails replaces nothing.
/// Every function throws Failure, and all must be called on one thread.
class FilmWriter {
public:
    /// The path's suffix gives the format. A folder, or a name without a suffix, means one PNG file for each frame. A
    /// browser makes only MP4, which is also the only format that grants `wantsSound`.
    FilmWriter(const QString& path, QSize size, int framesASecond, bool wantsSound);
    ~FilmWriter();
    Q_DISABLE_COPY_MOVE(FilmWriter)

    /// `frame` must be in Format_RGB32, and of the size that the constructor was given.
    Task<> add(const QImage& frame);
    [[nodiscard]] bool hasSound() const;
    /// Appends samples in the format of sound_output.h, to a film that has sound. They start with the first frame.
    Task<> addSound(const QByteArray& samples);
    /// In a folder, the frames of an earlier film are replaced, and other files stay.
    Task<> finish();

    [[nodiscard]] std::uint64_t frames() const { return mFrames; }

private:
    struct Encoder;

    std::unique_ptr<Encoder> mEncoder;
    std::uint64_t mFrames = 0;
};

} // namespace mimica::platform
