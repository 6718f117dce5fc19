#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <array>

// The geometry of a sketch. Points are in stage coordinates, relative to the actor's position before the rule acts.

namespace mimica {

/// A card draws a branch as two pictures; Teach draws both in one, on the stage.
enum class Side : std::uint8_t { Before, After, Both };

/// A character that the user can click or drag: either a figure of the rule, or a bystander on the stage, which is
/// added to the rule when it is clicked or dragged.
struct SelectableFigure {
    Figure figure;
    /// The agent id of a bystander, or 0 for a figure of the rule.
    std::uint64_t bystander = 0;
};

/// The centres of the handles on a selected figure.
struct Handles {
    Point turn;
    Point remove;
    Point more;
};

/// Computes where the areas, figures, handles and badges of one side of a sketch are, for painting and hit testing.
struct SketchLayout {
    const Sketch& sketch;
    Side side;
    /// The length of a screen pixel, in stage units.
    double pixel;
    /// The visible region. Handles and badges are kept inside it.
    Box bounds;
    /// Whether it is drawn on the stage of a demonstration, where characters have handles.
    bool isDemonstration = false;

    [[nodiscard]] double grid() const { return sketch.project().grid; }
    /// The conditions that search an area. The after side has none.
    [[nodiscard]] std::vector<const Clause*> areas() const;
    /// The figures to draw, from back to front.
    [[nodiscard]] std::vector<Figure> figures() const;
    [[nodiscard]] const Pose& poseOf(const Figure& figure) const {
        return side == Side::Before ? figure.before : figure.after;
    }
    [[nodiscard]] Id classOf(const Figure& figure) const {
        return side == Side::Before || figure.becomes == Id::None ? figure.type : figure.becomes;
    }
    [[nodiscard]] Box bodyOf(const Figure& figure) const;
    [[nodiscard]] Handles handlesOf(const Figure& figure) const;
    /// The corners of an area, clockwise from the one that is top left on a card.
    [[nodiscard]] std::array<Point, 4> cornersOf(const Clause& area) const;
    /// The areas that get their own tick or cross. An area that coincides with the area that it searches from gets
    /// none.
    [[nodiscard]] std::vector<const Clause*> badgedAreas() const;
    [[nodiscard]] Point badgeOf(const Clause& area) const;
    [[nodiscard]] Point gripOf(const Clause& area) const { return cornersOf(area)[2]; }
    /// The smallest area that contains the point, or null.
    [[nodiscard]] const Clause* areaAt(Point point) const;
    /// The centres of `count` characters that share the position `stack`, spread out in a row so that one can be
    /// picked.
    [[nodiscard]] std::vector<Point> fan(Point stack, std::size_t count) const;
    /// The nearest place that is a whole number of cells from the actor.
    [[nodiscard]] Point snapped(Point point) const;
};

/// Whether one side of a sketch shows more than the actor as it stands.
[[nodiscard]] bool showsSomething(const Sketch& sketch, Side side);

/// The box of whole cells that contains both pictures of a sketch. It is at least five cells by three.
[[nodiscard]] Box extentOf(const Sketch& sketch);

} // namespace mimica
