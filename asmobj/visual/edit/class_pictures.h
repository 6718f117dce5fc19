#pragma once

#include "asmobj/visual/project/project.h"

#include <optional>
#include <string>
#include <vector>

// Which of a project's pictures are a class's: those that it wears anywhere, and those that nobody wears and whose
// names begin with its name. The functions that edit throw Failure, and leave broken references to mend().

namespace mimica {

/// All the looks of a class.
struct Outfit {
    /// One without an id is new, and one without a name is named after the class.
    std::vector<Picture> pictures;
    /// The index of the one that it shows unless told otherwise.
    std::optional<std::size_t> usual;
    Turning turning = Turning::Rotate;
};

/// The usual picture comes first.
[[nodiscard]] Outfit outfitOf(const Project& project, Id type);
/// Those that are a class's by their names alone.
[[nodiscard]] std::vector<Picture> sparePicturesOf(const Project& project, Id type);
/// How many classes, dials, clauses, characters and scenes refer to a picture.
[[nodiscard]] std::size_t usesOf(const Project& project, Id picture);

/// Adds and changes a class's pictures. Where another class wears a changed one too, that class keeps the old one.
void dress(Project& project, Id type, const Outfit& outfit);
/// Takes a picture from a class, and from the project unless somebody else wears it.
void takePictureFrom(Project& project, Id type, Id picture);
/// Its spare pictures are renamed with it.
void renameClass(Project& project, Id type, const std::string& name);

} // namespace mimica
