#pragma once

#include "asmobj/visual/project.h"
#include "interpreter/program.h"

#include <QString>

namespace mimica {

struct LoadedFile {
    /// Absent for an ASM-OBJ file.
    std::optional<Project> project;
    ProgramPtr program;
};

/// A project or an ASM-OBJ file that has passed every check. Needs a QGuiApplication, since a picture may hold text.
[[nodiscard]] Result<LoadedFile> loadFile(const QString& path);
/// The same, of what a file holds.
[[nodiscard]] Result<LoadedFile> loadBytes(std::string bytes);

/// Refuses more than limits::fileBytes.
[[nodiscard]] Result<std::string> readBytes(const QString& path);

/// Replaces the file whole or leaves it as it was.
[[nodiscard]] Result<void> saveBytes(std::string_view bytes, const QString& path);

/// Refuses a project that loadFile() would refuse, so that a good file is never replaced by a bad one.
[[nodiscard]] Result<void> saveProject(const Project& project, const QString& path);

/// A good name for a picture or sound from a file.
[[nodiscard]] std::string assetNameOf(const QString& path);

} // namespace mimica
