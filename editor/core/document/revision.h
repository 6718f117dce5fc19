#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// A version of a project, for undo. The characters of its scenes are kept as their difference from another version,
/// its base, so a small edit of a large scene takes little memory.
class Revision {
public:
    Revision(const Project& version, const Project& base);

    /// Rebuilds the version. `base` must have the same scenes as when the revision was made.
    [[nodiscard]] Project restore(const Project& base) const;
    /// About how much memory it takes, beside what it shares with its base.
    [[nodiscard]] std::size_t bytes() const { return mBytes; }

private:
    using Placements = std::vector<Placement<Id>>;

    /// Characters that follow each other, in the base's scene or among the patch's own.
    struct Stretch {
        std::size_t first = 0;
        std::size_t count = 0;
        bool isOwn = false;
    };

    struct Patch {
        /// The index of a scene of the base.
        std::size_t source = 0;
        /// Whether that scene of the base has exactly the same characters, so that nothing else is stored.
        bool isSame = false;
        std::vector<Stretch> stretches;
        Placements own;
    };

    [[nodiscard]] static Patch patchOf(const Scene& scene, const Project& base);

    /// The version, with the characters taken out of its scenes.
    Project mOutline;
    /// One for each scene.
    std::vector<Patch> mPatches;
    std::size_t mBytes = 0;
};

} // namespace mimica
