#pragma once

#include "asmobj/visual/project/project.h"

#include <string>
#include <vector>

// Takes a class from one project to another. The project that it comes from must translate and pass check().
// These functions throw Failure.

namespace mimica {

struct Arrival {
    Id type = Id::None;
    /// The names of the classes, values, methods, scenes and sounds that had to be made for its sake.
    std::vector<std::string> added;
    /// The names of the classes and world values that were there already, and that it now uses.
    std::vector<std::string> reused;
};

/// Adds a class as a new one, with all that its rules need. A class, value, method or scene of the same name stands in
/// for the one that a rule names. Any other class comes whole, and any other scene comes empty.
Arrival bringClass(const Project& from, Id type, Project& into);

/// A project of just one class and what it needs. Its title is the name of that class.
[[nodiscard]] Project excerptOf(const Project& project, Id type);
/// Brings the class that an excerpt is of.
Arrival bringExcerpt(const Project& excerpt, Project& into);

} // namespace mimica
