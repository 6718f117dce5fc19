#include "stage/platform/sound_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace mimica::platform {

bool hasSoundOutput() {
    return !QMediaDevices::defaultAudioOutput().isNull();
}

QObject* playSamples(std::unique_ptr<QIODevice> samples, int rate, int channels, qint64 frames, QObject& parent) {
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setSampleRate(rate);
    format.setChannelCount(channels);
    auto* sink = new QAudioSink(format, &parent);
    samples->setParent(sink);
    sink->start(samples.release());
    // A sink is idle as soon as it has read everything, which is before that has been heard.
    const std::chrono::microseconds length(format.durationForFrames(static_cast<qint32>(frames)));
    QTimer::singleShot(std::chrono::ceil<std::chrono::seconds>(length) + std::chrono::seconds(1), sink,
                       &QObject::deleteLater);
    return sink;
}

} // namespace mimica::platform
