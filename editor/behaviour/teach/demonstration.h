#pragma once

#include "editor/behaviour/sketch/sketch_layout.h"
#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"

namespace mimica {

/// The stage on which a rule is shown. It is a copy, so that teaching never changes a run or a scene.
struct Demonstration {
    /// The project that the rule is for.
    ProjectPtr project;
    /// The project that `program` is of: the same one, or one with a practice scene.
    ProjectPtr staged;
    ProgramPtr program;
    State state;
    /// Always in `state`.
    AgentId actor = 0;

    /// An empty stage with a stand-in for a class, which so needs no character of its own in any scene.
    [[nodiscard]] static Result<Demonstration> practice(ProjectPtr project, Id type);

    [[nodiscard]] Id actorClass() const;
    /// Where the actor stands.
    [[nodiscard]] Point origin() const;
    /// A rule with nothing in it yet.
    [[nodiscard]] Sketch blankSketch() const;
    /// An agent of `state`, as it would join the rule.
    [[nodiscard]] Target bystander(AgentId agent) const;
};

} // namespace mimica
