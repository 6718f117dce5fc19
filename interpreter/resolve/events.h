#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/resolve/lifetimes.h"

namespace mimica {

/// What a step's firings ask for besides changes to agents and variables: speech, sounds, messages, scents, questions,
/// an ending or another scene. None of it clashes, and it waits for the end of the step.
class Events {
public:
    /// Records an effect. `state` must be the state on which it was proposed.
    void note(const Effect& effect, const State& state);

    /// Applies and then forgets the changes of cell values, which do not wait. Of several amounts that a cell is set
    /// to, the first stays, and what is added comes on top of it.
    void changeCells(State& state);
    /// Clears the last step's messages and sounds, and removes speech that has expired.
    static void fade(State& state, std::uint64_t completed);
    /// Applies and then forgets the recorded events, except a change of scene.
    void applyTo(const Program& program, State& state, std::uint64_t completed);
    /// The first scene that a taken firing asked for, if any.
    [[nodiscard]] std::optional<std::size_t> nextScene() const { return mNextScene; }

    /// The agents that go along to that scene.
    [[nodiscard]] std::span<const Traveller> travellers() const { return mTravellers; }
    /// Whether a taken firing has ended the run, since applyTo() was last called.
    [[nodiscard]] bool endsRun() const;

private:
    struct Event {
        Effect effect;
        AgentId agent = 0;
        Point position;
    };

    std::vector<Event> mEvents;
    std::vector<Event> mCellChanges;
    std::optional<std::size_t> mNextScene;
    std::vector<Traveller> mTravellers;
};

} // namespace mimica
