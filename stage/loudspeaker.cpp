#include "stage/loudspeaker.h"

#include "stage/sound_loader.h"

#include <QAudioDevice>
#include <QAudioSink>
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
    Result<std::unique_ptr<SoundStream>> stream = SoundStream::of(sound);
    if (!stream) {
        return;
    }
    SoundStream* source = stream->release();
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setSampleRate(source->rate());
    format.setChannelCount(source->channels());
    auto* sink = new QAudioSink(format, this);
    delete std::exchange(mPlaying[sound.name], sink);
    source->setParent(sink);
    sink->start(source);
    // A sink is idle as soon as it has read everything, which is before that has been heard.
    const std::chrono::microseconds length(format.durationForFrames(static_cast<qint32>(source->frames())));
    QTimer::singleShot(std::chrono::ceil<std::chrono::seconds>(length) + std::chrono::seconds(1), sink,
                       &QObject::deleteLater);
}

} // namespace mimica
