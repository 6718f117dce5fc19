#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/app/cli/run_options.h"

namespace mimica::cli {

/// A run's inputs, read from their files.
struct RunSetup {
    /// The program, with any level and starting values from the options built in, so that its initial-state rule sees
    /// them.
    ProgramPtr program;
    std::size_t scene = 0;
    std::vector<Input> keys;
    /// Absent for an ASM-OBJ file.
    std::optional<Project> project;
};

/// Loads the files that the options name, and applies the options to the program. Throws CommandError.
[[nodiscard]] RunSetup prepareRun(const RunOptions& options);

} // namespace mimica::cli
