#include "editor/behaviour/teach/correction.h"

#include "asmobj/visual/edit/example_edits.h"
#include "interpreter/learn/mistakes.h"
#include "interpreter/start.h"
#include "interpreter/step.h"

#include <algorithm>

namespace mimica {

Mistake likelyMistake(Workspace& workspace) {
    const Run& run = workspace.run();
    const State& state = run.state();
    const auto hasRules = [&](AgentRef agent) { return run.program()->code[agent.table].hasRules(); };
    std::vector<AgentRef> suspects = state.agentsById();
    std::erase_if(suspects, std::not_fn(hasRules));
    const std::optional<AgentRef> selected = state.find(workspace.selectedAgent());
    // A selection is often left over from building the stage.
    const AgentId actor = selected && (hasRules(*selected) || suspects.empty()) ? state.id(*selected)
                          : suspects.size() == 1                                ? state.id(suspects.front())
                                                                                : 0;
    const bool hasGoneBack = state.step < run.history().last();
    return {actor == 0 || hasGoneBack ? state.step
                                      : likelyMistake(workspace.project(), run.history(), state.step, actor),
            actor};
}

Correction::Correction(Workspace& workspace, Mistake mistake) : mSeed(workspace.run().seed()) {
    const ProjectPtr& project = workspace.document().project();
    const ProgramPtr& program = workspace.document().program();
    Recording recording = workspace.run().history().recordingOf(mistake.step);
    mInput = recording.inputs.back();
    recording.inputs.pop_back();
    const Moment before = recording.end();
    State state = carryOver(*before.program, before.state, *program);
    const AgentId actor = state.find(mistake.actor) ? mistake.actor : 0;
    mStage = {project, project, program, std::move(state), actor};
}

Input Correction::inputFor(const Branch& shown) const {
    Input keys;
    for (const Clause& condition : shown.conditions) {
        if (condition.has("key") && !condition.negated) {
            keys.press(keyNames.find(condition.text("key")).value_or(0));
        }
    }
    return keys.held.any() ? keys : mInput;
}

Situation Correction::situationFor(const Branch& shown, Frame frame) const {
    Situation situation = situationOf(*mStage.program, {mStage.state, inputFor(shown), mStage.actor}, shown, frame);
    situation.luck = {mSeed, mStage.state.step, mStage.actor};
    return situation;
}

Result<Enactment> Correction::deed() const {
    return attempt([&] {
        const Rehearsal cards(*mStage.project);
        const Situation situation = situationFor({}, Frame::World);
        const Occasion before = cards.occasionOf(situation);
        return Enactment{cards.program(), before, cards.play(before, situation.luck).value_or(before.state)};
    });
}

std::optional<Project> Correction::projectWith(const Sketch& sketch) const {
    Project project = sketch.project();
    project.nextId = std::max(project.nextId, sketch.nextId());
    Example example{
        .situation = situationFor(sketch.branch(), sketch.frame()), .shown = sketch.branch(), .frame = sketch.frame()};
    for (const Example::Detail detail :
         {Example::Detail::Places, Example::Detail::Looks, Example::Detail::Values, Example::Detail::Everything}) {
        example.detail = detail;
        if (!holdsIn(project, example)) {
            remember(project, std::move(example));
            return project;
        }
    }
    return std::nullopt;
}

Result<Trial> Correction::tryOut(const Project& proposal, const Sketch& sketch) const {
    return attempt([&] {
        constexpr double mostSteps = 30;
        Trial trial{orFail(programOf(proposal))};
        trial.before = trial.after = carryOver(*mStage.program, mStage.state, *trial.program);
        orFail(step(*trial.program, trial.after, inputFor(sketch.branch()), SeededChance(mSeed)));
        State state = trial.after;
        while (static_cast<double>(trial.laterStates.size()) < std::min(proposal.speed, mostSteps) &&
               state.outcome == Outcome::Running && step(*trial.program, state, {}, SeededChance(mSeed))) {
            trial.laterStates.push_back(state);
        }
        return trial;
    });
}

} // namespace mimica
