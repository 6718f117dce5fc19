#pragma once

#include "stage/media/sound_loader.h"

#include <array>
#include <span>

namespace mimica {

/// One sound on its way to being heard. Whatever its own rate and channels, it is given as stereo at the rate that is
/// asked for, and decoded only as it is needed.
class Voice {
public:
    /// A left and a right sample, on the scale of 16 bits.
    using Frame = std::array<float, 2>;

    struct Manner {
        bool loops = false;
        /// The second at which it starts. This counts on through the rounds of a loop.
        double from = 0;
        /// From 0 to 1.
        double volume = 1;
    };

    /// A damaged sound is over at once.
    Voice(const Sound& sound, int rate, Manner manner);

    [[nodiscard]] bool isOver() const { return mIsOver; }
    void setVolume(double volume) { mManner.volume = volume; }
    /// Adds its next frames to those in `mix`. Returns how many, which is fewer once it ends.
    std::size_t addTo(std::span<Frame> mix);

private:
    /// Moves on by one of the sound's own frames.
    void advance();
    void readBlock();

    std::unique_ptr<SoundStream> mStream;
    Manner mManner;
    /// How many of the sound's frames pass in one that is given.
    double mPace = 1;
    /// The next frame to be given lies this far on the way from mBefore to mAfter.
    double mShare = 2;
    Frame mBefore{};
    Frame mAfter{};
    std::vector<Frame> mBlock;
    std::size_t mNext = 0;
    std::size_t mBlocksOfRound = 0;
    /// Whether mBlock is the whole sound, so that a loop needs no more decoding.
    bool mIsWhole = false;
    bool mIsOver = false;
};

/// Returns frames as interleaved 16-bit samples. What is too loud is clipped.
[[nodiscard]] QByteArray packed(std::span<const Voice::Frame> frames);

} // namespace mimica
