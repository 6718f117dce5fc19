#include "stage/loudspeaker.h"

#include "stage/sound_loader.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>

namespace mimica {

void Loudspeaker::listenTo(const Run& run) {
    connect(&run, &Run::stepped, this, [this, &run] {
        for (const std::uint32_t sound : run.state().sounds) {
            play(run.program()->environment.sounds.at(sound));
        }
    });
}

void Loudspeaker::play(const Sound& sound) {
    if (mMuted || QMediaDevices::defaultAudioOutput().isNull()) {
        return;
    }
    const Result<Samples> samples = decodeSound(sound);
    if (!samples) {
        return;
    }
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setSampleRate(samples->rate);
    format.setChannelCount(samples->channels);
    auto* sink = new QAudioSink(format, this);
    delete std::exchange(mPlaying[sound.name], sink);
    auto* source = new QBuffer(sink);
    source->setData(samples->bytes);
    source->open(QIODevice::ReadOnly);
    sink->start(source);
    // A sink is idle as soon as it has read everything, which is before that has been heard.
    const std::chrono::microseconds length(format.durationForBytes(static_cast<qint32>(samples->bytes.size())));
    QTimer::singleShot(std::chrono::ceil<std::chrono::seconds>(length) + std::chrono::seconds(1), sink,
                       &QObject::deleteLater);
}

} // namespace mimica
