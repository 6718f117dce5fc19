#pragma once

#include "asmobj/visual/project.h"
#include "editor/images/picture_files.h"

#include <QColor>
#include <QSizeF>

#include <vector>

namespace mimica {

/// What a picture is chosen or painted for.
struct Subject {
    PictureUse use = PictureUse::Single;
    /// The project's pictures.
    std::vector<Picture> known;
    /// Only its proportions count.
    QSizeF shape{1, 1};
    /// What shows through clear parts. Invalid for a character, which can be on anything.
    QColor ground;

    [[nodiscard]] static Subject look(const Project& project) { return {PictureUse::Single, project.pictures}; }
    [[nodiscard]] static Subject character(const Project& project) { return {PictureUse::Character, project.pictures}; }
};

} // namespace mimica
