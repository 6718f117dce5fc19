#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"

namespace mimica {

/// What a step's firings ask for besides changes to agents and variables: speech, sounds, messages, scents, an
/// ending or another scene. None of it clashes, and all of it waits for the end of the step.
class Events {
public:
    /// `state` is the one that the effect was proposed on.
    void note(const Effect& effect, const State& state);

    /// Lets the last step's messages, sounds, speech and scents pass.
    static void fade(State& state, std::uint64_t completed);
    /// Applies all but a change of scene, and forgets it.
    void applyTo(const Program& program, State& state, std::uint64_t completed);
    /// The scene that the first firing to ask for one wanted.
    [[nodiscard]] std::optional<std::size_t> nextScene() const { return mNextScene; }

private:
    struct Event {
        Effect effect;
        AgentId agent = 0;
        Point position;
    };

    std::vector<Event> mEvents;
    std::optional<std::size_t> mNextScene;
};

} // namespace mimica
