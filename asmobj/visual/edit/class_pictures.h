#pragma once

#include "asmobj/visual/project/project.h"

#include <optional>
#include <string>
#include <vector>

// A picture belongs to a class if the class uses it anywhere, or if nothing uses it and its name begins with the
// class's name. The functions that edit throw Failure, and leave broken references to mend().

namespace mimica {

/// All the pictures of a class, and how they turn with a character.
struct PictureSet {
    /// A picture without an id is new, and a picture without a name is named after the class.
    std::vector<Picture> pictures;
    /// The index of the picture that the class shows unless told otherwise.
    std::optional<std::size_t> usual;
    Turning turning = Turning::Rotate;
};

/// Collects the pictures of a class. Its usual picture comes first.
[[nodiscard]] PictureSet pictureSetOf(const Project& project, Id type);
/// The unused pictures that belong to a class only because of their names.
[[nodiscard]] std::vector<Picture> sparePicturesOf(const Project& project, Id type);
/// How many classes, dials, clauses, characters and scenes refer to a picture.
[[nodiscard]] std::size_t usesOf(const Project& project, Id picture);

/// Adds and changes a class's pictures. If an unrelated class or a scene also uses a changed picture, it keeps the old
/// version.
void applyPictureSet(Project& project, Id type, const PictureSet& pictureSet);
/// Stops a class from using a picture, and removes the picture from the project unless something else uses it.
void takePictureFrom(Project& project, Id type, Id picture);
/// Renames a class, and its spare pictures with it.
void renameClass(Project& project, Id type, const std::string& name);

} // namespace mimica
