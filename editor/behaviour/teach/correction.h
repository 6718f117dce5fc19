#pragma once

#include "editor/behaviour/teach/demonstration.h"
#include "editor/behaviour/teach/trial.h"
#include "editor/core/workspace/workspace.h"
#include "interpreter/learn/rehearsal.h"

namespace mimica {

/// A step of the run, and the character that should have done something else in it.
struct Mistake {
    /// Counted from 1.
    std::uint64_t step = 0;
    /// 0 if the user has yet to say who.
    AgentId actor = 0;
};

/// Guesses which mistake the user means. The run must have a step to go back to.
[[nodiscard]] Mistake likelyMistake(Workspace& workspace);

/// The moment before a mistake, as the open project would have it.
class Correction {
public:
    Correction(Workspace& workspace, Mistake mistake);

    /// Its actor is 0 if the mistake's is, or was not on the stage.
    [[nodiscard]] const Demonstration& stage() const { return mStage; }
    /// What the actor's cards make it do, when nobody else acts.
    [[nodiscard]] Result<Enactment> deed() const;

    /// The open project with a correction that asks for what a sketch shows. It is as lenient as it can be while still
    /// forbidding what the cards do. Returns std::nullopt if they do just what is shown. Throws Failure.
    [[nodiscard]] std::optional<Project> projectWith(const Sketch& sketch) const;
    /// The step, and the next second, under a proposal's cards.
    [[nodiscard]] Result<Trial> tryOut(const Project& proposal, const Sketch& sketch) const;

private:
    /// The keys that a sketch names count as pressed, in place of those that were.
    [[nodiscard]] Input inputFor(const Branch& shown) const;
    [[nodiscard]] Situation situationFor(const Branch& shown, Frame frame) const;

    Demonstration mStage;
    Input mInput;
    std::uint32_t mSeed;
};

} // namespace mimica
