#include "stage/platform/sound_output.h"

#include "stage/platform/browser/page.h"

#include <QTimer>

namespace mimica::platform {
namespace {

/// Hands a sound to the browser a little ahead of time, so that long music need not be decoded at once.
class PageSound : public PlayingSound {
public:
    PageSound(SampleSource source, double volume, QObject& parent)
        : PlayingSound(&parent), mSource(std::move(source)), mNumber(page::call("newSound", {volume}).toInt()) {
        connect(&mTimer, &QTimer::timeout, this, &PageSound::feed);
        mTimer.start(std::chrono::milliseconds(100));
        feed();
    }

    ~PageSound() override { page::call("stopSound", {mNumber}); }
    Q_DISABLE_COPY_MOVE(PageSound)

    void setVolume(double volume) override { page::call("setSoundVolume", {mNumber, volume}); }

private:
    void feed() {
        constexpr qint64 framesOfPiece = soundRate / 2;
        constexpr double secondsAhead = 1.5;
        const double secondsLeft = page::call("secondsOfSound", {mNumber}).toDouble();
        if (mIsAllQueued && secondsLeft <= 0) {
            deleteLater();
        } else if (!mIsAllQueued && secondsLeft < secondsAhead) {
            const QByteArray piece = mSource(framesOfPiece);
            mIsAllQueued = piece.size() < framesOfPiece * soundFrameBytes;
            page::call("queueSound", {mNumber}, piece);
        }
    }

    SampleSource mSource;
    int mNumber;
    QTimer mTimer;
    bool mIsAllQueued = false;
};

} // namespace

bool hasSoundOutput() {
    return page::call("canPlaySound").toBool();
}

PlayingSound* playSamples(SampleSource source, double volume, QObject& parent) {
    return new PageSound(std::move(source), volume, parent);
}

} // namespace mimica::platform
