#include "stage/media/sound_loader.h"

#include "asmobj/support/limits.h"

#include <QBuffer>

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace mimica {

namespace {

using File = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

constexpr qint64 sampleBytes = sizeof(std::int16_t);

QBuffer& bufferOf(void* data) {
    return *static_cast<QBuffer*>(data);
}

sf_count_t seekIn(sf_count_t offset, int whence, void* data) {
    QBuffer& buffer = bufferOf(data);
    const qint64 from = whence == SEEK_CUR ? buffer.pos() : buffer.size();
    buffer.seek(std::clamp<qint64>(offset + (whence == SEEK_SET ? 0 : from), 0, buffer.size()));
    return buffer.pos();
}

/// Opens a buffer with libsndfile. Returns null if the library refuses it.
File openIn(QBuffer& buffer, int mode, SF_INFO& info) {
    buffer.open(mode == SFM_READ ? QIODevice::ReadOnly : QIODevice::ReadWrite);
    SF_VIRTUAL_IO access{.get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); },
                         .seek = seekIn,
                         .read = [](void* into, sf_count_t count, void* data) -> sf_count_t {
                             return bufferOf(data).read(static_cast<char*>(into), count);
                         },
                         .write = [](const void* from, sf_count_t count, void* data) -> sf_count_t {
                             return bufferOf(data).write(static_cast<const char*>(from), count);
                         },
                         .tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); }};
    return {sf_open_virtual(&access, mode, &info, &buffer), sf_close};
}

bool isWav(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE";
}

} // namespace

bool isSoundFile(std::string_view bytes) {
    // An MP3 file without tags begins with eleven set bits, followed by its version and its layer, which must be III.
    const bool isMp3Frame =
        bytes.size() > 1 && bytes[0] == '\xff' && (static_cast<std::uint8_t>(bytes[1]) & 0xe6U) == 0xe2U;
    return isWav(bytes) || isMp3Frame || bytes.starts_with("ID3") || bytes.starts_with("OggS") ||
           bytes.starts_with("fLaC");
}

struct SoundStream::Decoder {
    explicit Decoder(const Sound& sound) : bytes(sound.bytes) {
        buffer.setData(QByteArray::fromRawData(bytes->data(), std::ssize(*bytes)));
        file = isSoundFile(*bytes) ? openIn(buffer, SFM_READ, info) : File(nullptr, sf_close);
    }

    Shared<std::string> bytes;
    QBuffer buffer;
    SF_INFO info{};
    File file{nullptr, sf_close};
};

Result<std::unique_ptr<SoundStream>> SoundStream::of(const Sound& sound) {
    auto decoder = std::make_unique<Decoder>(sound);
    const SF_INFO& info = decoder->info;
    // No WAV codec packs more than about ten samples into a byte, so a header that claims far more is damaged.
    if (!decoder->file || info.frames <= 0 || info.frames == SF_COUNT_MAX ||
        (isWav(*sound.bytes) && info.frames > 16 * decoder->buffer.size() / info.channels)) {
        return refusal(Problem::BadSound, {sound.name}, sound.source);
    }
    if (static_cast<std::size_t>(info.frames) > limits::soundSamples / static_cast<std::size_t>(info.channels)) {
        return refusal(Problem::SoundTooLong, {sound.name}, sound.source);
    }
    return std::unique_ptr<SoundStream>(new SoundStream(std::move(decoder)));
}

SoundStream::SoundStream(std::unique_ptr<Decoder> decoder) : mDecoder(std::move(decoder)) {
    open(ReadOnly | Unbuffered);
}

SoundStream::~SoundStream() = default;

int SoundStream::rate() const {
    return mDecoder->info.samplerate;
}

int SoundStream::channels() const {
    return mDecoder->info.channels;
}

qint64 SoundStream::frames() const {
    return mDecoder->info.frames;
}

void SoundStream::goTo(qint64 frame) {
    mFramesRead = sf_seek(mDecoder->file.get(), frame, SEEK_SET) == frame ? frame : frames();
}

qint64 SoundStream::bytesAvailable() const {
    return QIODevice::bytesAvailable() + (frames() - mFramesRead) * channels() * sampleBytes;
}

qint64 SoundStream::readData(char* data, qint64 size) {
    const qint64 wanted = std::min(size / sampleBytes / channels(), frames() - mFramesRead);
    // Samples are read as floats and converted here. If asked for integers, libsndfile would either normalise a
    // floating-point file to its peak or not scale it at all.
    std::vector<float> fractions(static_cast<std::size_t>(wanted * channels()));
    const qint64 read = wanted == 0 ? 0 : sf_readf_float(mDecoder->file.get(), fractions.data(), wanted);
    for (qint64 index = 0; index < read * channels(); ++index) {
        const float scaled = std::isnan(fractions[index]) ? 0 : std::clamp(fractions[index] * 32768, -32768.F, 32767.F);
        const auto sample = static_cast<std::int16_t>(std::lrint(scaled));
        std::memcpy(data + index * sampleBytes, &sample, sampleBytes);
    }
    // A truncated file ends at the last sample that could be read.
    mFramesRead = read < wanted ? frames() : mFramesRead + read;
    return read * channels() * sampleBytes;
}

std::span<const std::int16_t> samplesIn(const QByteArray& bytes) {
    return {reinterpret_cast<const std::int16_t*>(bytes.constData()),
            static_cast<std::size_t>(bytes.size() / sampleBytes)};
}

std::string oggFileOf(std::span<const std::int16_t> samples, int rate) {
    // The encoder puts what it is given at once on the stack.
    constexpr std::size_t mostAtOnce = 4096;
    SF_INFO info{.samplerate = rate, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    QBuffer buffer;
    File file = openIn(buffer, SFM_WRITE, info);
    for (std::size_t first = 0; file && first < samples.size(); first += mostAtOnce) {
        sf_write_short(file.get(), &samples[first],
                       static_cast<sf_count_t>(std::min(mostAtOnce, samples.size() - first)));
    }
    file.reset();
    return buffer.data().toStdString();
}

Sound compressed(const Sound& sound) {
    constexpr std::size_t longBytes = 1 << 20;
    const auto stream = SoundStream::of(sound);
    if (!stream || !isWav(*sound.bytes) || sound.bytes->size() < longBytes) {
        return sound;
    }
    SF_INFO info{.samplerate = (*stream)->rate(),
                 .channels = (*stream)->channels(),
                 .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    QBuffer buffer;
    File file = openIn(buffer, SFM_WRITE, info);
    const QByteArray samples = (*stream)->readAll();
    const qint64 count = samples.size() / sampleBytes;
    const bool isWritten =
        file && sf_write_short(file.get(), reinterpret_cast<const short*>(samples.data()), count) == count;
    file.reset();
    Sound flac = sound;
    flac.bytes = Shared(buffer.data().toStdString());
    return isWritten && flac.bytes->size() < sound.bytes->size() ? flac : sound;
}

} // namespace mimica
