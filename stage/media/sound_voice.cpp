#include "stage/media/sound_voice.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

constexpr qint64 framesOfBlock = 4096;
/// A file can claim any rate, and the work of playing it grows with that.
constexpr int highestRate = 384'000;

} // namespace

Voice::Voice(const Sound& sound, int rate, Manner manner) : mManner(manner) {
    Result<std::unique_ptr<SoundStream>> stream = SoundStream::of(sound);
    if (!stream) {
        mIsOver = true;
        return;
    }
    mStream = std::move(*stream);
    const double ownRate = std::clamp(mStream->rate(), 1, highestRate);
    mPace = ownRate / rate;
    if (manner.from > 0) {
        mStream->goTo(static_cast<qint64>(manner.from * ownRate) % mStream->frames());
        // The first block does not begin the sound, and so cannot be the whole of it.
        mBlocksOfRound = 1;
    }
}

std::size_t Voice::addTo(std::span<Frame> mix) {
    for (std::size_t index = 0; index < mix.size(); ++index) {
        for (; mShare >= 1 && !mIsOver; --mShare) {
            advance();
        }
        if (mIsOver) {
            return index;
        }
        for (std::size_t side = 0; side < mBefore.size(); ++side) {
            mix[index][side] +=
                static_cast<float>(mManner.volume * (mBefore[side] + mShare * (mAfter[side] - mBefore[side])));
        }
        mShare += mPace;
    }
    return mix.size();
}

void Voice::advance() {
    if (mNext == mBlock.size()) {
        mNext = 0;
        if (!mIsWhole) {
            readBlock();
        }
    }
    mIsOver = mBlock.empty();
    mBefore = mAfter;
    mAfter = mIsOver ? Frame() : mBlock[mNext++];
}

void Voice::readBlock() {
    const qint64 channels = mStream->channels();
    const qint64 blockBytes = framesOfBlock * channels * qint64{sizeof(std::int16_t)};
    QByteArray bytes = mStream->read(blockBytes);
    if (bytes.isEmpty() && mManner.loops) {
        mIsWhole = mBlocksOfRound == 1 && !mBlock.empty();
        if (mIsWhole) {
            return;
        }
        mStream->goTo(0);
        mBlocksOfRound = 0;
        bytes = mStream->read(blockBytes);
    }
    ++mBlocksOfRound;
    const std::span<const std::int16_t> samples = samplesIn(bytes);
    mBlock.clear();
    for (std::size_t first = 0; first < samples.size(); first += static_cast<std::size_t>(channels)) {
        mBlock.push_back({static_cast<float>(samples[first]), static_cast<float>(samples[first + (channels > 1)])});
    }
}

QByteArray packed(std::span<const Voice::Frame> frames) {
    std::vector<std::int16_t> samples;
    samples.reserve(2 * frames.size());
    for (const Voice::Frame& frame : frames) {
        for (const float sample : frame) {
            samples.push_back(static_cast<std::int16_t>(std::clamp(sample, -32768.F, 32767.F)));
        }
    }
    return {reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * qsizetype{sizeof(std::int16_t)}};
}

} // namespace mimica
