#pragma once

#include "editor/behaviour/sketch/sketch_layout.h"
#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"

namespace mimica {

/// The stage on which a rule is shown. It is a copy, so that teaching never changes a run or a scene.
struct Demonstration {
    /// The project that the rule is for.
    ProjectPtr project;
    /// The project that `program` was compiled from: `project` itself, or a copy with a practice scene.
    ProjectPtr staged;
    ProgramPtr program;
    State state;
    /// The agent that is being taught. It is always in `state`.
    AgentId actor = 0;

    /// Makes an empty stage with one character of the class, so that a class can be taught without being in any scene.
    [[nodiscard]] static Result<Demonstration> practice(ProjectPtr project, Id type, std::size_t sceneIndex);

    [[nodiscard]] Id actorClass() const;
    /// Where the actor stands.
    [[nodiscard]] Point origin() const;
    /// An empty rule for the actor.
    [[nodiscard]] Sketch blankSketch() const;
    /// Describes an agent of `state` as a figure that can be added to the rule.
    [[nodiscard]] SelectableFigure bystander(AgentId agent) const;
};

} // namespace mimica
