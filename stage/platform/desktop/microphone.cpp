#include "stage/platform/microphone.h"

#include "stage/platform/sound_output.h"

#include <QAudioDevice>
#include <QAudioSource>
#include <QBuffer>
#include <QMediaDevices>

#include <optional>

namespace mimica::platform {

struct Microphone::Device {
    QBuffer recorded;
    /// Empty if there is no microphone.
    std::optional<QAudioSource> source;
};

Microphone::Microphone() : mDevice(std::make_unique<Device>()) {
    const QAudioDevice input = QMediaDevices::defaultAudioInput();
    if (input.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setSampleRate(soundRate);
    format.setChannelCount(1);
    mDevice->recorded.open(QIODevice::WriteOnly);
    mDevice->source.emplace(input, format).start(&mDevice->recorded);
}

Microphone::~Microphone() = default;

Microphone::Heard Microphone::take() {
    if (!mDevice->source) {
        return {.trouble = Trouble::Missing};
    }
    mDevice->recorded.seek(0);
    return {std::exchange(mDevice->recorded.buffer(), {}), soundRate,
            mDevice->source->state() == QAudio::StoppedState ? Trouble::Failed : Trouble::None};
}

} // namespace mimica::platform
