#include "interpreter/resolve/events.h"

#include "interpreter/builtins/scent.h"

#include <algorithm>

namespace mimica {

void Events::note(const Effect& effect, const State& state) {
    const bool isCommand = effect.kind == Effect::Kind::Command;
    if (isCommand && effect.command == Command::GoToScene) {
        // A rule that goes to a scene often still holds there, and must not start that scene again in every step.
        if (const auto wanted = static_cast<std::size_t>(effect.value); wanted != state.scene) {
            mNextScene = mNextScene.value_or(wanted);
        }
    } else if (isCommand && effect.command == Command::RestartScene) {
        mNextScene = mNextScene.value_or(state.scene);
    } else if (effect.target == world) {
        mEvents.push_back({effect});
    } else {
        mEvents.push_back({effect, state.id(effect.target), state.position(effect.target)});
    }
}

bool Events::endsRun() const {
    return std::ranges::any_of(mEvents, [](const Event& event) { return event.effect.kind == Effect::Kind::End; });
}

void Events::fade(State& state, std::uint64_t completed) {
    state.messages.clear();
    state.sounds.clear();
    std::erase_if(state.speech, [&](const auto& entry) { return entry.second.until <= completed; });
    fadeScents(state);
}

void Events::applyTo(const Program& program, State& state, std::uint64_t completed) {
    // Go backwards, so that if an agent says two things in one step, the text of the upper rule stays.
    for (auto event = mEvents.rbegin(); event != mEvents.rend(); ++event) {
        const Effect& effect = event->effect;
        if (effect.kind == Effect::Kind::End) {
            state.outcome = std::max(state.outcome, static_cast<Outcome>(effect.value));
        } else if (effect.command == Command::Say && effect.slot > 0) {
            state.speech[event->agent] = {state.texts->text(effect.value), completed + effect.slot};
        } else if (effect.command == Command::PlaySound) {
            state.sounds.insert(static_cast<std::uint32_t>(effect.value));
        } else if (effect.command == Command::Tell || effect.command == Command::Broadcast) {
            state.messages.insert({state.texts->text(effect.value), event->agent, effect.classIndex});
        } else if (effect.command == Command::Spread) {
            spreadScent(state, static_cast<std::size_t>(effect.value), event->position, effect.slot, program.classes,
                        effect.classIndex);
        }
    }
    mEvents.clear();
}

} // namespace mimica
