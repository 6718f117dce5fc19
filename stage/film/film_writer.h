#pragma once

#include "asmobj/support/diagnostic.h"
#include "stage/platform/programs.h"

#include <QImage>
#include <QTemporaryDir>

#include <optional>

namespace mimica {

enum class FilmFormat : std::uint8_t { Mp4, Gif, Frames };

/// The format that a path's suffix asks for. A folder, or a name without a suffix, means one PNG file for each frame.
[[nodiscard]] Result<FilmFormat> filmFormatOf(const QString& path);

/// Writes a film frame by frame, without keeping frames in memory. Until finish(), the output goes to a scratch folder
/// beside the target, so a film that is given up or fails replaces nothing. Every function throws Failure, and all must
/// be called on one thread.
class FilmWriter {
public:
    FilmWriter(const QString& path, QSize size, int framesASecond);
    ~FilmWriter() = default;
    Q_DISABLE_COPY_MOVE(FilmWriter)

    /// `frame` must be in Format_RGB32, and of the size that the constructor was given.
    void add(const QImage& frame);
    /// In a folder, the frames of an earlier film are replaced, and other files stay.
    void finish();

    [[nodiscard]] std::uint64_t frames() const { return mFrames; }

private:
    void startFfmpeg(QSize size, int framesASecond);
    [[noreturn]] void blameFfmpeg();

    FilmFormat mFormat;
    QString mTarget;
    std::optional<QTemporaryDir> mScratch;
    std::optional<platform::OutsideProgram> mFfmpeg;
    std::uint64_t mFrames = 0;
};

} // namespace mimica
