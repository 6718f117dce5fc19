#pragma once

#include "interpreter/resolve/events.h"
#include "interpreter/resolve/solids.h"

namespace mimica {

/// Decides which firings take effect. They are offered in order, and each is either added whole to an update set or
/// dropped because of a clash, a solid or an edge.
class Arbiter {
public:
    enum class Mode : std::uint8_t {
        /// The later of two clashing firings is dropped.
        Dropping,
        /// Two values for one location are an error, as in classical ASM.
        Strict,
        /// Like Strict, but solids and blocking edges are ignored.
        InitialState,
    };

    struct Decision {
        Verdict verdict = Verdict::Taken;
        const Firing* rival = nullptr;
        /// The solid that was in the way, or 0 if that solid is a newborn.
        AgentId obstacle = 0;
    };

    Arbiter(const Program& program, const State& state, Mode mode);

    /// Takes or drops a firing, which must stay alive until write(). Throws Failure.
    Decision offer(const Firing& firing, std::span<const Effect> effects);
    /// Ends the offers without changing the state. The births, removals and changes of class of the taken firings go to
    /// `populationChanges`, and their endings and other commands to `events`. Throws Failure.
    void close(PopulationChanges& populationChanges, Events& events) const;
    /// Writes the new values to the state, and resets the arbiter for further offers.
    void write(State& state, std::uint64_t completed);
    /// Calls close() and write(), and applies the population changes. Use it when no firings take effect together with
    /// these but bypass the arbiter.
    void applyTo(State& state, const Chance& chance, std::uint64_t completed, PopulationChanges& populationChanges,
                 Events& events, Relocations* relocations = nullptr);

private:
    /// What the firing on offer does to one character's position.
    struct Move : Solids::Mover {
        std::optional<double> x;
        std::optional<double> y;
        /// The part of the additions to the position that has not been applied yet.
        Point added;
    };

    [[nodiscard]] Decision decide(const Firing& firing, std::span<const Effect> effects);
    /// These three return the earlier firing that this one clashes with, or null.
    [[nodiscard]] const Firing* stage(const Firing& firing, const Effect& effect);
    [[nodiscard]] const Firing* set(const Firing& firing, std::uint32_t entry, std::uint32_t slot, double value);
    [[nodiscard]] const Firing* setPosition(const Firing& firing, const Move& move);
    void add(const Firing& firing, std::uint32_t entry, std::uint32_t slot, double amount);
    [[nodiscard]] Decision placeMoves(const Firing& firing);
    [[nodiscard]] bool isKeptApart(const Firing& firing, const Move& move) const;
    /// Applies as much of each addition to a position as solids allow. Returns whether a character that was stopped
    /// might get further in another pass.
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
