#pragma once

#include <cstdint>
#include <initializer_list>

namespace mimica {

/// The identity of one random choice. Nothing else goes into it, so neither the order of evaluation nor
/// any other draw can change its result.
struct Draw {
    std::uint64_t step = 0;
    std::uint64_t agent = 0;
    /// The place in the rule; 0 is the agent's rank.
    std::uint64_t place = 0;
    /// Counts the picks of one search.
    std::uint64_t attempt = 0;
};

/// The source of a run's random choices. Several threads may ask at once.
class Chance {
public:
    virtual ~Chance() = default;

    /// A number in [0, 1).
    [[nodiscard]] virtual double unit(const Draw& draw) const = 0;
    [[nodiscard]] virtual bool happens(const Draw& draw, double probability) const { return unit(draw) < probability; }
    /// A whole number in [0, count).
    [[nodiscard]] virtual std::uint64_t below(const Draw& draw, std::uint64_t count) const {
        return static_cast<std::uint64_t>(unit(draw) * static_cast<double>(count));
    }
};

/// The function documented in docs/semantics.md. Changing it changes every saved project's runs.
class SeededChance : public Chance {
public:
    explicit SeededChance(std::uint64_t seed) : mSeed(seed) {}

    [[nodiscard]] double unit(const Draw& draw) const override {
        std::uint64_t hash = mix(mSeed);
        for (const std::uint64_t part : {draw.step, draw.agent, draw.place, draw.attempt}) {
            hash = mix(hash ^ part);
        }
        return static_cast<double>(hash >> 11U) * 0x1p-53;
    }

private:
    /// One round of SplitMix64.
    static std::uint64_t mix(std::uint64_t z) {
        z += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    std::uint64_t mSeed;
};

} // namespace mimica
