#pragma once

#include "asmobj/support/diagnostic.h"
#include "stage/platform/programs.h"

#include <QImage>
#include <QTemporaryDir>

#include <optional>

namespace mimica {

enum class FilmFormat : std::uint8_t { Mp4, Gif, Frames };

/// By the suffix. A folder, or a name without a suffix, is for frames.
[[nodiscard]] Result<FilmFormat> filmFormatOf(const QString& path);

/// Takes a film frame by frame, and keeps none. Until finish(), all goes to a scratch folder beside the target, so a
/// film that is given up or fails replaces nothing. All of it throws Failure, and must stay on one thread.
class FilmWriter {
public:
    FilmWriter(const QString& path, QSize size, int framesASecond);
    ~FilmWriter() = default;
    Q_DISABLE_COPY_MOVE(FilmWriter)

    /// In Format_RGB32, and of the size given.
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
