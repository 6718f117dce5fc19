#pragma once

#include "asmobj/visual/project/project.h"
#include "stage/render/stage_frame.h"

namespace mimica {

/// Gives the frame at any time of some tracks of a project's timeline, without running any rule. In these frames, an
/// agent's id is the number of its timeline character.
class TimelinePlayback {
public:
    /// `program` must have been compiled from `project`.
    TimelinePlayback(ProjectPtr project, ProgramPtr program, const std::vector<timeline::Track>& tracks);

    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    /// Returns the time that the tracks cover, or 0 to 1 if there are no tracks.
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
