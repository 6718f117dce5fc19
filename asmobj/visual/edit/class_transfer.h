#pragma once

#include "asmobj/visual/project/project.h"

#include <string>
#include <vector>

// Copies a class from one project to another. The source project must translate and pass check(). These functions throw
// Failure.

namespace mimica {

/// The result of importing a class: its id in the target project, and what the import added and reused.
struct ClassImport {
    Id type = Id::None;
    /// The names of the classes, values, methods, scenes and sounds that had to be added because the class needs them.
    std::vector<std::string> added;
    /// The names of the classes and world values that the target had already, and that the imported class uses.
    std::vector<std::string> reused;
};

/// Adds a copy of a class to `into`, with all that its rules need. If `into` has a class, value, method or scene of the
/// name that a rule needs, the rule uses that. Otherwise a needed class is copied whole, and a scene empty.
ClassImport importClass(const Project& from, Id type, Project& into);

/// Makes an excerpt: a project of just one class and what it needs. Its title is the name of that class.
[[nodiscard]] Project excerptOf(const Project& project, Id type);
/// Imports the class that an excerpt was made for.
ClassImport importExcerpt(const Project& excerpt, Project& into);

} // namespace mimica
