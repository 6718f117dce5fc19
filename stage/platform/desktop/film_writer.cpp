#include "stage/platform/film_writer.h"

#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "stage/platform/desktop/programs.h"
#include "stage/platform/sound_output.h"

#include <QImageWriter>
#include <QTemporaryDir>

#include <filesystem>

namespace mimica::platform {
namespace {

enum class FilmFormat : std::uint8_t { Mp4, Gif, Frames };

/// A GIF counts in hundredths of a second, and browsers slow down frames of only one.
constexpr int fastestGif = 50;

void require(const std::error_code& error) {
    if (error) {
        fail(Problem::CannotWrite, {error.message()});
    }
}

void moveOver(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    require(error);
}

void requireSuccess(bool hasSucceeded, OutsideProgram& ffmpeg) {
    if (!hasSucceeded) {
        fail(Problem::FfmpegFailed, {ffmpeg.complaint().toStdString()});
    }
}

QStringList framesIn(const QDir& folder) {
    return folder.entryList({"frame-[0-9][0-9][0-9][0-9][0-9][0-9].png"}, QDir::Files);
}

Result<FilmFormat> filmFormatOf(const QString& path) {
    const QFileInfo target(path);
    const QString suffix = target.suffix().toLower();
    if (target.isDir() || suffix.isEmpty()) {
        return FilmFormat::Frames;
    }
    if (suffix != "mp4" && suffix != "gif") {
        return refusal(Problem::UnknownFilmFormat, {target.fileName().toStdString()});
    }
    return suffix == "mp4" ? FilmFormat::Mp4 : FilmFormat::Gif;
}

} // namespace

/// Until finish(), the output goes to a scratch folder beside the target.
struct FilmWriter::Encoder {
public:
    Encoder(const QString& path, QSize size, int framesASecond, bool wantsSound);

    void add(const QImage& frame, std::uint64_t number);
    [[nodiscard]] bool hasSound() const { return mSoundFfmpeg.has_value(); }
    void addSound(const QByteArray& samples) { requireSuccess(mSoundFfmpeg.value().write(samples), *mSoundFfmpeg); }
    void finish();

private:
    void startFfmpeg(QSize size, int framesASecond);
    void startSoundFfmpeg();
    /// Ends the encoding, and returns the name of the whole film in the scratch folder.
    [[nodiscard]] QString finishFfmpeg();

    FilmFormat mFormat;
    QString mTarget;
    std::optional<QTemporaryDir> mScratch;
    std::optional<OutsideProgram> mFfmpeg;
    /// A program has only one standard input, so the sound is encoded by another, and joined to the picture at the end.
    std::optional<OutsideProgram> mSoundFfmpeg;
};

FilmWriter::FilmWriter(const QString& path, QSize size, int framesASecond, bool wantsSound)
    : mEncoder(std::make_unique<Encoder>(path, size, framesASecond, wantsSound)) {}

FilmWriter::~FilmWriter() = default;

Task<> FilmWriter::add(const QImage& frame) {
    co_return mEncoder->add(frame, ++mFrames);
}

bool FilmWriter::hasSound() const {
    return mEncoder->hasSound();
}

Task<> FilmWriter::addSound(const QByteArray& samples) {
    co_return mEncoder->addSound(samples);
}

Task<> FilmWriter::finish() {
    co_return mEncoder->finish();
}

FilmWriter::Encoder::Encoder(const QString& path, QSize size, int framesASecond, bool wantsSound)
    : mFormat(orFail(filmFormatOf(path))) {
    requireWithin("fps", framesASecond, 1, mFormat == FilmFormat::Gif ? fastestGif : limits::framesASecond, {});
    const QFileInfo target(QDir::cleanPath(path));
    mTarget = target.exists() ? target.canonicalFilePath() : target.absoluteFilePath();
    if (target.exists() && (mFormat == FilmFormat::Frames ? !target.isDir() : !target.isFile())) {
        fail(Problem::UnknownFilmFormat, {target.fileName().toStdString()});
    }
    mScratch.emplace((target.isDir() ? mTarget : QFileInfo(mTarget).path()) + "/.mimica-film-XXXXXX");
    if (!mScratch->isValid()) {
        fail(Problem::CannotWrite, {mScratch->errorString().toStdString()});
    }
    if (mFormat != FilmFormat::Frames) {
        startFfmpeg(size, framesASecond);
    }
    if (mFormat == FilmFormat::Mp4 && wantsSound) {
        startSoundFfmpeg();
    }
}

void FilmWriter::Encoder::startFfmpeg(QSize size, int framesASecond) {
    if (!OutsideProgram::isInstalled("ffmpeg")) {
        fail(Problem::NoFfmpeg);
    }
    QStringList arguments{"-loglevel",
                          "error",
                          "-f",
                          "rawvideo",
                          "-pixel_format",
                          QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb",
                          "-video_size",
                          QString("%1x%2").arg(size.width()).arg(size.height()),
                          "-framerate",
                          QString::number(framesASecond),
                          "-i",
                          "pipe:0"};
    // One palette for a whole GIF would have ffmpeg keep every frame until the end. With one for each, frames must be
    // written whole: ffmpeg would otherwise leave out a pixel whose number stays, though that now means another colour.
    arguments << (mFormat == FilmFormat::Gif
                      ? QStringList{"-vf",
                                    "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
                                    "-gifflags", "0", "-f", "gif"}
                      : QStringList{"-vf", "scale=out_color_matrix=bt709,format=yuv420p", "-colorspace", "bt709",
                                    "-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-movflags", "+faststart",
                                    "-f", "mp4"});
    // No name of the user's reaches ffmpeg, which would read some as options or addresses.
    mFfmpeg.emplace("ffmpeg", arguments << "film", mScratch->path());
}

void FilmWriter::Encoder::startSoundFfmpeg() {
    const QString samples = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "s16le" : "s16be";
    mSoundFfmpeg.emplace("ffmpeg",
                         QString("-loglevel error -f %1 -ar %2 -ac 2 -i pipe:0 -c:a aac -f mp4 sound")
                             .arg(samples)
                             .arg(soundRate)
                             .split(' '),
                         mScratch->path());
}

QString FilmWriter::Encoder::finishFfmpeg() {
    requireSuccess(mFfmpeg->finish(), *mFfmpeg);
    if (!mSoundFfmpeg) {
        return "film";
    }
    requireSuccess(mSoundFfmpeg->finish(), *mSoundFfmpeg);
    OutsideProgram joiner(
        "ffmpeg", QString("-loglevel error -i film -i sound -c copy -movflags +faststart -f mp4 both").split(' '),
        mScratch->path());
    requireSuccess(joiner.finish(), joiner);
    return "both";
}

void FilmWriter::Encoder::add(const QImage& frame, std::uint64_t number) {
    if (mFormat == FilmFormat::Frames) {
        QImageWriter writer(mScratch->filePath(QString("frame-%1.png").arg(number, 6, 10, QChar('0'))));
        if (!writer.write(frame)) {
            fail(Problem::CannotWrite, {writer.errorString().toStdString()});
        }
        return;
    }
    requireSuccess(mFfmpeg->write({frame.constBits(), frame.sizeInBytes()}), *mFfmpeg);
}

void FilmWriter::Encoder::finish() {
    if (mFormat != FilmFormat::Frames) {
        moveOver(mScratch->filePath(finishFfmpeg()), mTarget);
        return;
    }
    std::error_code error;
    std::filesystem::create_directory(mTarget.toStdU16String(), error);
    require(error);
    const QDir folder(mTarget);
    for (const QString& name : framesIn(folder)) {
        std::filesystem::remove(folder.filePath(name).toStdU16String(), error);
        require(error);
    }
    for (const QString& name : framesIn(mScratch->path())) {
        moveOver(mScratch->filePath(name), folder.filePath(name));
    }
}

} // namespace mimica::platform
