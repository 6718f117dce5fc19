#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/assets/pictures/picture_files.h"

#include <QColor>
#include <QSizeF>

#include <vector>

namespace mimica {

class Document;

/// What a picture is chosen or painted for.
struct PictureTarget {
    /// It keeps the drafts of paintings that are not finished. Never null.
    Document* document = nullptr;
    PictureUse use = PictureUse::Single;
    /// The project's pictures.
    std::vector<Picture> known;
    /// The shape of the picture. Only the aspect ratio matters.
    QSizeF shape{1, 1};
    /// The colour that shows through transparent parts. It is invalid for a character, which can stand on anything.
    QColor ground;

    [[nodiscard]] static PictureTarget single(Document& document, const Project& project) {
        return {&document, PictureUse::Single, project.pictures};
    }
    [[nodiscard]] static PictureTarget character(Document& document, const Project& project) {
        return {&document, PictureUse::Character, project.pictures};
    }
};

} // namespace mimica
