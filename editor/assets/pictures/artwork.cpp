#include "editor/assets/pictures/artwork.h"

#include <algorithm>
#include <numeric>

namespace mimica {

Artwork Artwork::ofFrames(std::vector<Picture> pictures, Flipping::When when) {
    std::vector<std::size_t> frames(pictures.size());
    std::iota(frames.begin(), frames.end(), 0);
    return {{std::move(pictures), 0}, {when}, std::move(frames)};
}

Artwork Artwork::ofClass(const Project& project, Id type) {
    const PictureSet all = pictureSetOf(project, type);
    const CharacterClass& owner = project.classAt(type);
    if (!owner.flipBook) {
        return {all};
    }
    Artwork artwork{{.turning = all.turning},
                    {owner.flipBook->onlyWhileMoving ? Flipping::When::WhileMoving : Flipping::When::Always,
                     owner.flipBook->perSecond}};
    std::vector<Picture>& pictures = artwork.pictures;
    const auto isListed = [&](Id id) { return std::ranges::count(pictures, id, &Picture::id) > 0; };
    for (const Id id : owner.flipBook->pictures) {
        // A picture that comes round twice is listed as a copy the second time.
        const Picture& picture = *project.findPicture(id);
        artwork.frames.push_back(pictures.size());
        pictures.push_back(isListed(id) ? Picture{.format = picture.format, .bytes = picture.bytes} : picture);
    }
    for (const Picture& picture : all.pictures) {
        if (!isListed(picture.id)) {
            pictures.push_back(picture);
        }
    }
    if (all.usual) {
        artwork.usual = std::ranges::find(pictures, owner.picture, &Picture::id) - pictures.begin();
    }
    return artwork;
}

bool Artwork::isLike(const Artwork& other) const {
    return pictures == other.pictures && usual == other.usual && turning == other.turning && flips() == other.flips() &&
           (!flips() || (flipping == other.flipping && frames == other.frames));
}

void applyArtwork(Project& project, Id type, Artwork artwork) {
    std::optional<FlipBook> book;
    if (artwork.flips()) {
        book = {{}, artwork.flipping.perSecond, artwork.flipping.when == Flipping::When::WhileMoving};
        for (const std::size_t frame : artwork.frames) {
            // The flip-book needs the id of a new picture now. applyPictureSet() gives it its proper name.
            Picture& picture = artwork.pictures.at(frame);
            if (project.findPicture(picture.id) == nullptr) {
                picture.id = project.newId();
                project.pictures.push_back(picture);
                project.pictures.back().name = std::to_string(numberOf(picture.id));
            }
            book->pictures.push_back(picture.id);
        }
    }
    project.classAt(type).flipBook = book;
    applyPictureSet(project, type, artwork);
}

} // namespace mimica
