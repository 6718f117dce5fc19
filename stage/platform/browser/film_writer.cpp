#include "stage/platform/film_writer.h"

#include "stage/platform/browser/page.h"
#include "stage/platform/files.h"

#include <QJsonObject>

namespace mimica::platform {

/// One film in the browser's own encoder, which works beside the program and is asked how far it is.
struct FilmWriter::Encoder {
    QString path;
    bool hasSound = false;
    int number = 0;

    /// Throws Failure.
    [[nodiscard]] bool isBusy() const {
        const QJsonObject status = page::call("filmStatus", {number}).toObject();
        if (status["problem"].isString()) {
            fail(Problem::EncoderFailed, {status["problem"].toString().toStdString()});
        }
        return status["isBusy"].toBool();
    }

    [[nodiscard]] Task<> caughtUp() const {
        while (isBusy()) {
            co_await Pause();
        }
    }
};

FilmWriter::FilmWriter(const QString& path, QSize size, int framesASecond, bool wantsSound)
    : mEncoder(new Encoder{path, wantsSound,
                           page::call("newFilm", {size.width(), size.height(), framesASecond, wantsSound}).toInt()}) {}

FilmWriter::~FilmWriter() {
    page::call("dropFilm", {mEncoder->number});
}

Task<> FilmWriter::add(const QImage& frame) {
    co_await mEncoder->caughtUp();
    ++mFrames;
    page::call("addFrame", {mEncoder->number}, {frame.constBits(), frame.sizeInBytes()});
}

bool FilmWriter::hasSound() const {
    return mEncoder->hasSound;
}

Task<> FilmWriter::addSound(const QByteArray& samples) {
    co_await mEncoder->caughtUp();
    page::call("addFilmSound", {mEncoder->number}, samples);
}

Task<> FilmWriter::finish() {
    page::call("finishFilm", {mEncoder->number});
    co_await mEncoder->caughtUp();
    orFail(saveBytes(page::callForBytes("takeFilm", {mEncoder->number}).toStdString(), mEncoder->path));
}

} // namespace mimica::platform
