#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <array>

// Where the parts of a sketch are. Points are on the stage, from where the actor stood before.

namespace mimica {

/// A card draws a branch as two pictures; Teach draws both in one, on the stage.
enum class Side : std::uint8_t { Before, After, Both };

/// A character that can be pointed at: one of the rule's, or a bystander that joins it when touched.
struct Target {
    Figure figure;
    /// For a bystander, its agent on the stage; else 0.
    std::uint64_t bystander = 0;
};

struct Handles {
    Point turn;
    Point remove;
    Point more;
};

/// What one side of a sketch shows.
struct SketchLayout {
    const Sketch& sketch;
    Side side;
    /// A screen pixel's length.
    double pixel;
    /// What can be seen.
    Box bounds;

    [[nodiscard]] double grid() const { return sketch.project().grid; }
    /// None on the after side.
    [[nodiscard]] std::vector<const Clause*> areas() const;
    /// From back to front.
    [[nodiscard]] std::vector<Figure> figures() const;
    [[nodiscard]] const Pose& poseOf(const Figure& figure) const {
        return side == Side::Before ? figure.before : figure.after;
    }
    [[nodiscard]] Id classOf(const Figure& figure) const {
        return side == Side::Before || figure.becomes == Id::None ? figure.type : figure.becomes;
    }
    [[nodiscard]] Box bodyOf(const Figure& figure) const;
    [[nodiscard]] Handles handlesOf(const Figure& figure) const;
    /// Clockwise from the top left, as the card draws it.
    [[nodiscard]] std::array<Point, 4> cornersOf(const Clause& area) const;
    /// Those with a tick or cross of their own: all but one that lies on the character that it looks from.
    [[nodiscard]] std::vector<const Clause*> badgedAreas() const;
    [[nodiscard]] Point badgeOf(const Clause& area) const;
    [[nodiscard]] Point gripOf(const Clause& area) const { return cornersOf(area)[2]; }
    /// The smallest that holds the point; null where none does.
    [[nodiscard]] const Clause* areaAt(Point point) const;
    /// The centres of `count` characters fanned out from `stack`.
    [[nodiscard]] std::vector<Point> fan(Point stack, std::size_t count) const;
    /// The nearest place that is a whole number of cells from the actor.
    [[nodiscard]] Point snapped(Point point) const;
};

/// The whole cells that hold both pictures of a sketch, and at least five by three.
[[nodiscard]] Box extentOf(const Sketch& sketch);

} // namespace mimica
