#pragma once

#include "asmobj/visual/project/project.h"

#include <QString>

namespace mimica::cli {

/// Reads the corrections for a class from a JSON list of pairs of text levels. Throws CommandError.
[[nodiscard]] std::vector<Example> loadExamples(const QString& path, const Project& project, Id type);

} // namespace mimica::cli
