#pragma once

#include "interpreter/resolve/events.h"
#include "interpreter/resolve/solids.h"

namespace mimica {

/// "If two actions clash, one goes and the other waits": takes firings in order into an update set.
class Arbiter {
public:
    enum class Mode : std::uint8_t {
        Dropping,
        /// Two values for one location are an error, as in classical ASM.
        Strict,
        /// Strict, and characters may be put anywhere.
        InitialState,
    };

    struct Decision {
        Verdict verdict = Verdict::Taken;
        const Firing* rival = nullptr;
        /// The solid that was in the way, unless that is a newborn.
        AgentId obstacle = 0;
    };

    Arbiter(const Program& program, const State& state, Mode mode);

    /// The firing must last until write(). It throws Failure.
    Decision offer(const Firing& firing, std::span<const Effect> effects);
    /// Ends the offers, and changes nothing yet. What the firings that were taken ask for, besides new values, goes to
    /// `turnover` and `events`. It throws Failure.
    void close(PopulationChanges& turnover, Events& events) const;
    /// Writes the new values, and is then ready for more.
    void write(State& state, std::uint64_t completed);
    /// Both, where no other firings take effect with these.
    void applyTo(State& state, std::uint64_t completed, PopulationChanges& turnover, Events& events,
                 Relocations* relocations = nullptr);

private:
    /// What the firing on offer does to one character's position.
    struct Move : Solids::Mover {
        std::optional<double> x;
        std::optional<double> y;
        /// The part of its additions that has not been made yet.
        Point added;
    };

    [[nodiscard]] Decision decide(const Firing& firing, std::span<const Effect> effects);
    /// Each of these returns the firing that this one clashes with, if any.
    [[nodiscard]] const Firing* stage(const Firing& firing, const Effect& effect);
    [[nodiscard]] const Firing* set(const Firing& firing, std::uint32_t entry, std::uint32_t slot, double value);
    [[nodiscard]] const Firing* setPosition(const Firing& firing, const Move& move);
    void add(const Firing& firing, std::uint32_t entry, std::uint32_t slot, double amount);
    [[nodiscard]] Decision placeMoves(const Firing& firing);
    [[nodiscard]] bool isKeptApart(const Firing& firing, const Move& move) const;
    /// Makes as much of each addition as it can, and tells whether one that was stopped might now go further.
    [[nodiscard]] bool slide(const Firing& firing);
    [[nodiscard]] Move& moveOf(const Firing& firing, std::uint32_t entry);
    [[noreturn]] void refuseClash(const Firing& firing, AgentRef agent, const UpdateSet::Write& write,
                                  double value) const;

    const Program& mProgram;
    const State& mState;
    Mode mMode;
    UpdateSet mUpdates;
    Solids mSolids;
    /// The End and Command effects that were taken.
    std::vector<Effect> mEvents;
    std::vector<Move> mMoves;
    std::vector<std::uint32_t> mNewborns;
};

} // namespace mimica
