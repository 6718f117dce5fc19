#include "interpreter/resolve/events.h"

#include "asmobj/support/limits.h"
#include "interpreter/builtins/cell_values.h"
#include "interpreter/state/cells.h"

#include <algorithm>

namespace mimica {
namespace {

/// A rule that asks in every step does not pile its question up.
void ask(State& state, OpenQuestion question) {
    if (state.questions.size() < limits::questions && std::ranges::count(state.questions, question) == 0) {
        state.questions.push_back(std::move(question));
    }
}

} // namespace

void Events::note(const Effect& effect, const State& state) {
    const bool isCommand = effect.kind == Effect::Kind::Command;
    if (isCommand && (effect.command == Command::GoToScene || effect.command == Command::Travel)) {
        // A rule that goes to a scene often still holds there, and must not start that scene again in every step.
        const std::size_t wanted = effect.classIndex;
        if (wanted == state.scene) {
            return;
        }
        mNextScene = mNextScene.value_or(wanted);
        if (effect.command == Command::Travel && mNextScene == wanted) {
            mTravellers.push_back({state.id(effect.target), {quantised(effect.value), 1.0 * effect.slot}});
        }
    } else if (isCommand && effect.command == Command::RestartScene) {
        mNextScene = mNextScene.value_or(state.scene);
    } else if (effect.target == world) {
        mEvents.push_back({effect});
    } else {
        const bool changesCell = effect.command == Command::SetCell || effect.command == Command::AddToCell;
        (changesCell ? mCellChanges : mEvents)
            .push_back({effect, state.id(effect.target), state.position(effect.target)});
    }
}

void Events::changeCells(State& state) {
    const auto apply = [&state](const Event& change, Command command) {
        const std::optional<std::size_t> cell = cellNumber(state.space, change.position);
        if (cell && change.effect.command == command) {
            double& amount = editCells(state, change.effect.slot)[*cell];
            amount = std::clamp(decimalSum(command == Command::SetCell ? 0 : amount, change.effect.value),
                                -limits::cellAmount, limits::cellAmount);
        }
    };
    std::for_each(mCellChanges.rbegin(), mCellChanges.rend(), [&](const Event& one) { apply(one, Command::SetCell); });
    std::ranges::for_each(mCellChanges, [&](const Event& one) { apply(one, Command::AddToCell); });
    mCellChanges.clear();
}

bool Events::endsRun() const {
    return std::ranges::any_of(mEvents, [](const Event& event) { return event.effect.kind == Effect::Kind::End; });
}

void Events::fade(State& state, std::uint64_t completed) {
    state.messages.clear();
    state.sounds.clear();
    state.stopsSounds = false;
    std::erase_if(state.speech, [&](const auto& entry) { return entry.second.until <= completed; });
}

void Events::applyTo(const Program& program, State& state, std::uint64_t completed) {
    // Stopping comes first, so that one card can stop the sounds and then start others.
    for (const Event& event : mEvents) {
        if (event.effect.command == Command::StopSounds) {
            state.stopsSounds = true;
            state.music.reset();
        } else if (event.effect.command == Command::ClearTrails) {
            state.trails = {};
        } else if (event.effect.command == Command::Ask) {
            ask(state, {state.texts->text(event.effect.value), event.effect.slot});
        }
    }
    // Go backwards, so that of two speeches, tunes, volumes or endings, that of the upper rule stays.
    for (auto event = mEvents.rbegin(); event != mEvents.rend(); ++event) {
        const Effect& effect = event->effect;
        if (effect.kind == Effect::Kind::End) {
            state.outcome = std::max(state.outcome, static_cast<Outcome>(effect.value));
        } else if (effect.command == Command::Say && effect.slot > 0) {
            state.speech[event->agent] = {state.texts->text(effect.value), completed + effect.slot};
        } else if (effect.command == Command::PlaySound) {
            state.sounds.insert(static_cast<std::uint32_t>(effect.value));
        } else if (effect.command == Command::PlayMusic) {
            state.music = static_cast<std::uint32_t>(effect.value);
        } else if (effect.command == Command::SetVolume) {
            state.volume = std::clamp(effect.value, 0.0, 100.0);
        } else if (effect.command == Command::Announce) {
            state.ending = state.texts->text(effect.value);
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
