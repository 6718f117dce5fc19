#pragma once

#include "asmobj/visual/project/project.h"
#include "stage/render/stage_frame.h"

namespace mimica {

/// Plays tracks of a project's timeline. No rule runs. In its frames, an agent's id is the number of its character.
class Performance {
public:
    /// `program` is that of `project`.
    Performance(ProjectPtr project, ProgramPtr program, const std::vector<timeline::Track>& tracks);

    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    /// From 0 to 1 where there are no tracks.
    [[nodiscard]] const timeline::Span& span() const { return mSpan; }
    [[nodiscard]] StageFrame at(double time) const;

private:
    [[nodiscard]] State sceneryAt(double time) const;

    ProjectPtr mProject;
    ProgramPtr mProgram;
    std::vector<timeline::Course> mCourses;
    timeline::Span mSpan;
};

} // namespace mimica
