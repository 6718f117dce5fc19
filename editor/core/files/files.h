#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/compile/program.h"
#include "stage/platform/files.h"

#include <QString>

namespace mimica {

struct LoadedFile {
    /// Absent for an ASM-OBJ file.
    std::optional<Project> project;
    ProgramPtr program;
    /// Whether it came out of a shared page, over which it must not be saved.
    bool isFromPage = false;
};

/// A project, a shared page or an ASM-OBJ file that has passed every check. Needs a QGuiApplication, since a picture
/// may hold text.
[[nodiscard]] Result<LoadedFile> loadFile(const QString& path);
/// Like loadFile(), for the contents of a file.
[[nodiscard]] Result<LoadedFile> loadBytes(std::string bytes);

/// Refuses a project that loadFile() would refuse, so that a good file is never replaced by a bad one.
[[nodiscard]] Result<void> saveProject(const Project& project, const QString& path);

/// A good name for a picture or sound from a file.
[[nodiscard]] std::string assetNameOf(const QString& path);

} // namespace mimica
