#include "stage/platform/sound_output.h"

#include "stage/platform/browser/page.h"

#include <QTimer>

namespace mimica::platform {
namespace {

/// Hands a sound to the browser a little ahead of time, so that long music need not be decoded at once.
class PlayingSound : public QTimer {
public:
    PlayingSound(std::unique_ptr<QIODevice> samples, int rate, int channels, QObject& parent)
        : QTimer(&parent), mSamples(std::move(samples)), mRate(rate), mChannels(channels) {
        connect(this, &QTimer::timeout, this, &PlayingSound::feed);
        start(std::chrono::milliseconds(250));
        feed();
    }

    ~PlayingSound() override { page::call("stopSound", {mNumber}); }
    Q_DISABLE_COPY_MOVE(PlayingSound)

private:
    void feed() {
        const double secondsLeft = page::call("secondsOfSound", {mNumber}).toDouble();
        if (mSamples->atEnd() && secondsLeft <= 0) {
            deleteLater();
        } else if (!mSamples->atEnd() && secondsLeft < 1) {
            const qint64 bytesOfSecond = qint64{2} * mRate * mChannels;
            page::call("queueSound", {mNumber, mRate, mChannels}, mSamples->read(bytesOfSecond));
        }
    }

    std::unique_ptr<QIODevice> mSamples;
    int mRate;
    int mChannels;
    int mNumber = page::call("newSound").toInt();
};

} // namespace

bool hasSoundOutput() {
    return page::call("canPlaySound").toBool();
}

QObject* playSamples(std::unique_ptr<QIODevice> samples, int rate, int channels, qint64 /*frames*/, QObject& parent) {
    return new PlayingSound(std::move(samples), rate, channels, parent);
}

} // namespace mimica::platform
