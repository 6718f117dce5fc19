#pragma once

#include "asmobj/visual/edit/class_pictures.h"

namespace mimica {

/// When and how fast the pictures of a flip-book take turns.
struct Flipping {
    enum class When : std::uint8_t { Never, Always, WhileMoving };

    When when = When::Never;
    double perSecond = FlipBook().perSecond;

    bool operator==(const Flipping&) const = default;
};

/// The pictures of a class, with the flip-book that is made of them.
struct Artwork : PictureSet {
    Flipping flipping;
    /// The indexes of the flip-book's pictures, in their order. Fewer than two make no flip-book.
    std::vector<std::size_t> frames;

    /// Makes a flip-book of all `pictures`, of which the first is the usual one.
    [[nodiscard]] static Artwork ofFrames(std::vector<Picture> pictures, Flipping::When when);
    /// Collects the pictures of a class. Those of its flip-book come first, in their order.
    [[nodiscard]] static Artwork ofClass(const Project& project, Id type);

    [[nodiscard]] bool flips() const { return flipping.when != Flipping::When::Never && frames.size() > 1; }
    /// Whether a class would be the same with either.
    [[nodiscard]] bool isLike(const Artwork& other) const;
};

/// Does what applyPictureSet() does, and gives the class the flip-book, or takes its flip-book away.
void applyArtwork(Project& project, Id type, Artwork artwork);

} // namespace mimica
