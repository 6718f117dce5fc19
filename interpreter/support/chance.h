#pragma once

#include <cstdint>

namespace mimica {

/// Identifies one random choice. The result depends only on these numbers and the seed, so neither the order of
/// evaluation nor any other draw can change it.
struct Draw {
    std::uint64_t step = 0;
    std::uint64_t agent = 0;
    /// Identifies the call or rule that draws. Place 0 is the draw for the agent's rank.
    std::uint64_t place = 0;
    /// Numbers the successive picks of one search.
    std::uint64_t attempt = 0;

    bool operator==(const Draw&) const = default;
};

/// The Draw::place of the random scheduler. Calls and rules without an id get the places above it.
inline constexpr std::uint64_t schedulerPlace = std::uint64_t{1} << 32U;

/// The Draw::place of a scene's first fill; later fills take the following places. A fill's draws have a cell number in
/// Draw::agent.
inline constexpr std::uint64_t firstFillPlace = std::uint64_t{1} << 40U;

/// Likewise for the cell values, where they start at random.
inline constexpr std::uint64_t firstCellValuePlace = std::uint64_t{1} << 41U;

/// The source of a run's random choices. Several threads may ask at once.
class Chance {
public:
    virtual ~Chance() = default;

    /// Whether this source enumerates every outcome in turn. The interpreter then asks it only to pick among candidates
    /// that fit, and to order agents that may clash. That reaches the same outcomes with far fewer combinations.
    [[nodiscard]] virtual bool isExhaustive() const { return false; }
    /// A number in [0, 1).
    [[nodiscard]] virtual double unit(const Draw& draw) const = 0;
    [[nodiscard]] virtual bool happens(const Draw& draw, double probability) const { return unit(draw) < probability; }
    /// A whole number in [0, count).
    [[nodiscard]] virtual std::uint64_t below(const Draw& draw, std::uint64_t count) const {
        return static_cast<std::uint64_t>(unit(draw) * static_cast<double>(count));
    }
};

/// Computes the draws of one step, with the function in docs/semantics.md. Changing that function changes the runs of
/// every saved project.
class Dice {
public:
    Dice(std::uint64_t seed, std::uint64_t step) : mHash(mix(mix(seed) ^ step)) {}

    [[nodiscard]] double unit(std::uint64_t agent, std::uint64_t place = 0, std::uint64_t attempt = 0) const {
        return static_cast<double>(mix(mix(mix(mHash ^ agent) ^ place) ^ attempt) >> 11U) * 0x1p-53;
    }

private:
    /// One round of SplitMix64.
    static std::uint64_t mix(std::uint64_t z) {
        z += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    std::uint64_t mHash;
};

/// The usual source of chance, determined by a seed. Steps run in batches only with exactly this class. Any other, even
/// a subclass, is asked agent by agent for just the draws that the semantics name, which is much slower.
class SeededChance : public Chance {
public:
    explicit SeededChance(std::uint64_t seed) : mSeed(seed) {}

    [[nodiscard]] Dice diceFor(std::uint64_t step) const { return {mSeed, step}; }
    [[nodiscard]] double unit(const Draw& draw) const override {
        return diceFor(draw.step).unit(draw.agent, draw.place, draw.attempt);
    }

private:
    std::uint64_t mSeed;
};

} // namespace mimica
