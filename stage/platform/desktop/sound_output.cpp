#include "stage/platform/sound_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace mimica::platform {
namespace {

/// How much the system is given ahead of time. A busy window leaves a gap only after this long, and a new volume is
/// heard this late.
constexpr qint64 framesAhead = soundRate * 3 / 10;

QAudioFormat outputFormat() {
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setSampleRate(soundRate);
    format.setChannelCount(2);
    return format;
}

class SinkSound : public PlayingSound {
public:
    SinkSound(SampleSource source, double volume, QObject& parent) : PlayingSound(&parent), mSource(std::move(source)) {
        mSink.setBufferSize(framesAhead * soundFrameBytes);
        mSink.setVolume(volume);
        mDevice = mSink.start();
        connect(&mTimer, &QTimer::timeout, this, &SinkSound::feed);
        mTimer.start(std::chrono::milliseconds(30));
        feed();
    }

    // Without this, some systems would first play what they have been given.
    ~SinkSound() override { mSink.reset(); }
    Q_DISABLE_COPY_MOVE(SinkSound)

    void setVolume(double volume) override { mSink.setVolume(volume); }

private:
    void feed() {
        // Silence follows the sound until that has been heard, since a system starts only once its buffer is full.
        if (mDevice == nullptr || mSink.state() == QAudio::StoppedState || mSilentFrames > 2 * framesAhead) {
            mTimer.stop();
            deleteLater();
            return;
        }
        if (const qint64 frames = mSink.bytesFree() / soundFrameBytes; mUnwritten.isEmpty() && frames > 0) {
            const QByteArray samples = mSource(frames);
            mSilentFrames += frames - samples.size() / soundFrameBytes;
            mUnwritten = samples.leftJustified(frames * soundFrameBytes, '\0');
        }
        // A sink may take only a part at a time.
        for (qint64 taken = 1; taken > 0 && !mUnwritten.isEmpty();) {
            taken = mDevice->write(mUnwritten);
            mUnwritten.remove(0, std::max<qint64>(taken, 0));
        }
    }

    SampleSource mSource;
    QAudioSink mSink{outputFormat()};
    QIODevice* mDevice = nullptr;
    QTimer mTimer;
    QByteArray mUnwritten;
    qint64 mSilentFrames = 0;
};

} // namespace

bool hasSoundOutput() {
    return !QMediaDevices::defaultAudioOutput().isNull();
}

PlayingSound* playSamples(SampleSource source, double volume, QObject& parent) {
    return new SinkSound(std::move(source), volume, parent);
}

} // namespace mimica::platform
