#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/app/cli/run_options.h"

namespace mimica::cli {

/// A run's inputs, read from their files.
struct RunSetup {
    /// With the level and the starting values in it, so that its initial-state rule sees them.
    ProgramPtr program;
    std::size_t scene = 0;
    std::vector<Input> keys;
    /// Absent for an ASM-OBJ file.
    std::optional<Project> project;
};

/// Throws CommandError.
[[nodiscard]] RunSetup prepareRun(const RunOptions& options);

} // namespace mimica::cli
