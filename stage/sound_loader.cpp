#include "stage/sound_loader.h"

#include "asmobj/model/limits.h"

#include <QBuffer>

#include <sndfile.h>

#include <algorithm>
#include <memory>

namespace mimica {

namespace {

QBuffer& bufferOf(void* data) {
    return *static_cast<QBuffer*>(data);
}

sf_count_t seek(sf_count_t offset, int whence, void* data) {
    QBuffer& buffer = bufferOf(data);
    const qint64 from = whence == SEEK_CUR ? buffer.pos() : buffer.size();
    buffer.seek(std::clamp<qint64>(offset + (whence == SEEK_SET ? 0 : from), 0, buffer.size()));
    return buffer.pos();
}

} // namespace

Result<Samples> decodeSound(const Sound& sound) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromStdString(*sound.bytes));
    buffer.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO access{.get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); },
                         .seek = seek,
                         .read = [](void* into, sf_count_t count, void* data) -> sf_count_t {
                             return bufferOf(data).read(static_cast<char*>(into), count);
                         },
                         .tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); }};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file(
        sound.bytes->starts_with("RIFF") ? sf_open_virtual(&access, SFM_READ, &info, &buffer) : nullptr, sf_close);
    // No coding that WAV files use packs more than about ten samples into a byte.
    if (!file || info.frames <= 0 || info.frames > 16 * buffer.size() / info.channels) {
        return refusal(Problem::BadSound, {sound.name}, sound.source);
    }
    if (static_cast<std::size_t>(info.frames * info.channels) > limits::soundSamples) {
        return refusal(Problem::SoundTooLong, {sound.name}, sound.source);
    }
    sf_command(file.get(), SFC_SET_SCALE_FLOAT_INT_READ, nullptr, SF_TRUE);
    Samples samples{info.samplerate, info.channels, QByteArray(info.frames * info.channels * 2, '\0')};
    sf_readf_short(file.get(), reinterpret_cast<short*>(samples.bytes.data()), info.frames);
    return samples;
}

} // namespace mimica
